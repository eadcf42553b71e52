/** What both terminal faces and `demine records` say. */
import { levelOf, type Size } from '../../engine/board.js';
import { rulesInForce } from '../../engine/rules.js';
import type { TerminalMessages } from '../../i18n/catalogues/terminal.js';
import { statisticsFigures } from '../../i18n/sentences/records.js';
import { rankingRemarks, resultFigures } from '../../i18n/sentences/result.js';
import type { Quiz } from '../../play/coaching/quiz.js';
import type { Outcome } from '../../play/game/outcome.js';
import type { Session } from '../../play/game/session.js';
import type { Category } from '../../play/history/statistics.js';
import { hallOfFame, statisticsOf } from '../../play/history/statistics.js';
import type { Period, RankingCategory as Ranked, RankingPage } from '../../protocol/schemas.js';
import type { Move } from '../../replay/recording.js';
import { table } from '../output/text.js';

export function placeOf({ width }: Size, cell: number, t: TerminalMessages): string {
  return t.cellName(Math.floor(cell / width) + 1, (cell % width) + 1);
}

/** Why the move would change nothing, or null if it would. */
export function refusalOf({ game }: Session, { kind, cell }: Move, t: TerminalMessages): string | null {
  const obstacle = game.obstacle(kind, cell);
  return obstacle && t.obstacles[obstacle](placeOf(game.board, cell, t));
}

export function titleOf({ recording: { board, mode, rules, origin } }: Session, t: TerminalMessages): string {
  const dealt = origin === 'imported' ? [] : [origin === 'daily' ? t.daily.name : t.modes[mode].name];
  return [t.boardName(board), ...dealt, ...rulesInForce(rules).map((rule) => t.rules[rule].name)].join(' · ');
}

/** The result with its figures, and the remarks on it. */
export function outcomeInWords(
  outcome: Outcome,
  t: TerminalMessages,
): { result: string; figures: string; remarks: string } {
  return {
    result: t.results[outcome.summary.result],
    figures: resultFigures(outcome.summary, t)
      .map((figure) => figure.join(' '))
      .join('  '),
    remarks: rankingRemarks(outcome, t).join(' · '),
  };
}

export function scoreOf({ side, state: { streak }, best }: Quiz, t: TerminalMessages): string {
  const words = t.coach.quiz;
  return [
    `${words.name} ${side}×${side}`,
    t.labelled(words.streak, streak),
    t.labelled(words.best, best),
  ].join('   ');
}

function dayOf(date: number): string {
  const day = new Date(date);
  return [day.getFullYear(), day.getMonth() + 1, day.getDate()]
    .map((part) => String(part).padStart(2, '0'))
    .join('-');
}

/** A heading, then the statistics and the hall of fame under it. */
export function categoryInLines({ board, mode, games }: Category, t: TerminalMessages): string[] {
  const figures = statisticsFigures(statisticsOf(games), t).map(([label, value]) => t.labelled(label, value));
  const hall = hallOfFame(games).map(({ name, time, date }, at) => [
    `${at + 1}.`,
    t.time(time),
    dayOf(date),
    name || t.anonymous,
  ]);
  const body = [
    ...table([figures.slice(0, 3), figures.slice(3, 6)]),
    ...figures.slice(6),
    ...(hall.length > 0 ? ['', ...table(hall, [0, 1])] : levelOf(board) ? [t.emptyHall] : []),
  ];
  return [`${t.boardName(board)} · ${t.modes[mode].name}`, ...body.map((line) => line && `  ${line}`)];
}

export interface Listing extends Ranked, RankingPage {
  readonly period: Period;
}

/** One page of a shared hall of fame, with the player's own line after it if it is not on it. */
export function rankingInLines(
  { level, mode, period, page, pages, lines, me }: Listing,
  t: TerminalMessages,
): string[] {
  const shown = me && !lines.some(({ game }) => game === me.game) ? [...lines, me] : lines;
  const rows = shown.map(({ rank, time, date, name }) => [`${rank}.`, t.time(time), dayOf(date), name]);
  const title = [
    t.levels[level],
    t.modes[mode].name,
    t.hall.periods[period],
    ...(pages > 1 ? [t.hall.pageOf(page, pages)] : []),
  ];
  return [
    title.join(' · '),
    ...[...table(rows, [0, 1]), ...(me ? [t.hall.myRank(me.rank)] : [])].map((line) => `  ${line}`),
  ];
}
