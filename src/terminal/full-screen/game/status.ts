/** What is said under the board of a game: its state or its result, what the coach says, and the keys. */
import { isClue } from '../../../engine/cell.js';
import { chance } from '../../../i18n/numbers.js';
import { describeSubmission } from '../../../i18n/sentences/shared-hall.js';
import type { Outcome } from '../../../play/game/outcome.js';
import { outcomeInWords, placeOf, titleOf } from '../../game/phrases.js';
import { STYLES } from '../../output/display.js';
import { widthOf } from '../../output/text.js';
import { type Caption, captionOf, type Line, pageLines, wrapped } from '../board/caption.js';
import type { BoardScene } from '../board/drawing.js';
import { oddsKey } from '../board/odds.js';
import { type Host, type Legend, pagingLegend } from '../keys.js';
import type { Frame } from '../tty/frame.js';

function resultLines(outcome: Outcome, frame: Frame, { display, t }: Host): Line[] {
  const { result, figures: all, remarks } = outcomeInWords(outcome, t);
  const fits = (_: string, at: number, parts: string[]): boolean =>
    widthOf([result, ...parts.slice(0, at + 1)].join('  ')) < frame.width - 1;
  const ink = display.colours === 0 ? STYLES.bold : outcome.summary.result === 'won' ? '1;32' : '1;31';
  const figures = all.split('  ').filter(fits).join('  ');
  return [[[result, ink], [`  ${figures}`]], ...(remarks ? [[[remarks] as const]] : [])];
}

function stateLine(cell: number, { odds }: BoardScene, { controller: { session }, t }: Host): Line {
  const place = placeOf(session.game.board, cell, t);
  const risk = odds && !isClue(session.look(cell)) && chance(odds.risks[cell]);
  return [
    [`${titleOf(session, t)}   `, STYLES.faint],
    risk ? [t.labelled(place, risk)] : [place, STYLES.faint],
  ];
}

export function boardCaption(scene: BoardScene, cursor: number, frame: Frame, host: Host): Caption {
  const { controller, coach, display, t } = host;
  const { outcome, session } = controller;
  const { advice } = coach;
  const submission = host.account?.games.status;
  const counts = submission
    ? wrapped(describeSubmission(submission, t), frame, outcome ? '' : STYLES.faint)
    : [];
  const result = outcome ? [...resultLines(outcome, frame, host), ...counts] : [];
  const odds = coach.showsOdds ? wrapped(oddsKey(scene.odds, display, t), frame, STYLES.faint) : [];
  if (advice) {
    const pages = advice.pages.map((page) => pageLines(page, scene, frame, host));
    if (outcome) pages[0] = [...result, ...pages[0], ...odds];
    return captionOf(pages, advice.at);
  }
  if (outcome)
    return { lines: [...result, ...(coach.thinking ? [[[t.coach.thinking] as const]] : [])], room: 0 };

  const { unranked } = session.state;
  const doing = coach.thinking ? t.coach.thinking : coach.bot !== 'off' && t.coach.bot[coach.bot];
  const lines: Line[] = [stateLine(cursor, scene, host), ...odds, ...counts];
  if (doing) lines.push([[doing]]);
  if (unranked.length > 0) lines.push([[t.unranked(unranked), STYLES.faint]]);
  return { lines, room: 1 + odds.length };
}

export function boardLegend({ controller, coach, t }: Host): Legend {
  const { legends } = t;
  const { game } = controller.session;
  const { advice, bot } = coach;
  if (controller.dealing !== null) return controller.dealing === 'failed' ? legends.failed : legends.dealing;
  if (controller.hidden) return legends.paused;
  if (bot !== 'off') return legends.bot[bot];
  if (advice && (advice.topic === 'hint' || advice.at > 0)) {
    const isLast = advice.at === advice.pages.length - 1;
    const rest = advice.topic !== 'hint' ? legends.proof : isLast ? legends.move : legends.hint;
    return [...pagingLegend(advice.at, advice.pages.length, t), ...rest];
  }
  if (game.status === 'won') return legends.won;
  const odds = coach.showsOdds ? [legends.hideOdds] : [];
  if (!game.over)
    return legends.playing.toSpliced(4, 0, ...odds, ...(controller.canUndo ? [legends.undo] : []));
  const why = advice && advice.pages.length > 1 ? [legends.why] : [];
  return [...why, ...(controller.canUndo ? [legends.retryFromHere] : []), ...legends.lost];
}
