/** The phrases that the full-screen game and the typed game both use. */
import { rowAndColumn, type Size } from '../../engine/board.js';
import { rulesInForce } from '../../engine/rules.js';
import { makeRange } from '../../engine/three-bv-range.js';
import type { TerminalMessages } from '../../i18n/catalogues/terminal.js';
import { dailyName } from '../../i18n/sentences/daily.js';
import { rankingRemarks, resultFigures } from '../../i18n/sentences/result.js';
import { describeSubmission, describeWinInHall } from '../../i18n/sentences/shared-hall.js';
import type { Outcome } from '../../play/game/outcome.js';
import type { Session } from '../../play/game/session.js';
import type { Move } from '../../replay/recording.js';
import type { TerminalContext } from './context.js';

export function describeCell({ width }: Size, cell: number, t: TerminalMessages): string {
  const { row, column } = rowAndColumn(cell, width);
  return t.cellName(row, column);
}

/** Says why a move would change nothing. Returns null for a move that can be made. */
export function describeObstacle({ game }: Session, move: Move, t: TerminalMessages): string | null {
  const obstacle = game.obstacle(move.kind, move.cell);
  return obstacle && t.obstacles[obstacle](describeCell(game.board, move.cell, t));
}

/** The board, mode, 3BV range and house rules of a game. An imported layout was not dealt in any mode. */
export function gameTitle(session: Session, t: TerminalMessages): string {
  const { board, mode, rules, threeBVRange, origin, training } = session.recording;
  const parts = [t.boardName(board)];
  const { day } = session.state;
  if (day !== undefined) parts.push(dailyName(day, t));
  else if (origin !== 'imported') parts.push(origin === 'daily' ? t.practice : t.modes[mode]);
  if (training) parts.push(t.training);
  if (threeBVRange) parts.push(`3BV ${makeRange(threeBVRange)}`);
  return [...parts, ...rulesInForce(rules).map((rule) => t.rules[rule])].join(' · ');
}

/** Says where to begin on a known layout, and on a daily board that was played before, whether this game counts. */
export function startTip({ recording: { origin, day } }: Session, t: TerminalMessages): string {
  if (origin === 'daily' && day === undefined) return t.dailyPracticeTip;
  return origin === 'retried' && day !== undefined ? t.dailyRetryTip : t.retryTip;
}

/** Says whether the game counts in the shared hall of fame. Empty if there is nothing to say. */
export function describeHallStatus({ account, controller, t }: TerminalContext): string {
  if (!account) return '';
  const { summary } = controller.outcome ?? {};
  if (summary?.result === 'won')
    return account.name ? describeWinInHall(summary, account, t) : t.server.noName;
  const { status } = account.games;
  return status ? describeSubmission(status, t) : '';
}

export function describeOutcome(outcome: Outcome, t: TerminalMessages) {
  const { name } = outcome.summary;
  const signature = name && outcome.standing?.place ? [t.savedAs(name)] : [];
  return {
    result: t.results[outcome.summary.result],
    figures: resultFigures(outcome.summary, t).map((figure) => figure.join(' ')),
    remarks: [...rankingRemarks(outcome, t), ...signature].join(' · '),
  };
}
