/** The statistics, the best times and a shared hall of fame as text, for `demine records` and the full-screen menu. */
import { levelOf } from '../../engine/board.js';
import type { TerminalMessages } from '../../i18n/catalogues/terminal.js';
import { DASH } from '../../i18n/numbers.js';
import { statisticsFigures } from '../../i18n/sentences/records.js';
import { bestTimes } from '../../play/history/best-times.js';
import { type Category, type Statistics, statisticsOf } from '../../play/history/statistics.js';
import type { Summary } from '../../play/history/summary.js';
import { type TimeZoneOffset, wallClockOf } from '../../play/progress/dates.js';
import type { Period, RankingCategory, RankingPage } from '../../protocol/schemas.js';
import { indent, table } from '../output/text.js';

export const SHORT_ID_LENGTH = 12;

export const localOffset: TimeZoneOffset = (moment) => new Date(moment).getTimezoneOffset();

/** The date as the player's clock showed it, as YYYY-MM-DD. */
export function formatGameDate(game: Pick<Summary, 'date' | 'source'>): string {
  const date = wallClockOf(game, localOffset);
  return date === null ? DASH : new Date(date).toISOString().split('T')[0];
}

/** The start of a game's ID is enough to name it in a command. */
export function shortId(id: string): string {
  return id.slice(0, SHORT_ID_LENGTH);
}

export function formatDate(date: number): string {
  return formatGameDate({ date });
}

export function formatStatistics(statistics: Statistics, t: TerminalMessages): string[] {
  const figures = statisticsFigures(statistics, t).map(([label, value]) => t.labelled(label, value));
  return [...table([figures.slice(0, 3), figures.slice(3, 6)]), ...figures.slice(6)].filter(Boolean);
}

/** The player's statistics and best times for one board and mode. */
export function formatCategory({ board, mode, games }: Category, t: TerminalMessages): string[] {
  const lines = formatStatistics(statisticsOf(games), t);
  const rows = bestTimes(games).map((game, at) => [
    `${at + 1}.`,
    t.time(game.time),
    formatGameDate(game),
    game.name || t.anonymous,
    game.source?.program ?? '',
  ]);
  if (rows.length > 0) lines.push('', t.bestTimes, ...table(rows, [0, 1]));
  else if (levelOf(board)) lines.push(t.noBestTimes);
  return [`${t.boardName(board)} · ${t.modes[mode]}`, ...indent(lines)];
}

/** One page of a shared hall of fame, with what was asked for. */
export type SharedRanking = RankingCategory & RankingPage & { readonly period: Period };

/** The player's own line follows the page, unless it is on it. */
export function formatRanking(ranking: SharedRanking, t: TerminalMessages): string[] {
  const { level, mode, period, page, pages, lines, me } = ranking;
  const shown = me && !lines.some(({ game }) => game === me.game) ? [...lines, me] : lines;
  const rows = shown.map(({ rank, time, date, name }) => [`${rank}.`, t.time(time), formatDate(date), name]);
  const title = [t.levels[level], t.modes[mode], t.hall.periods[period]];
  if (pages > 1) title.push(t.hall.pageOf(page, pages));
  return [title.join(' · '), ...indent([...table(rows, [0, 1]), ...(me ? [t.hall.myRank(me.rank)] : [])])];
}
