/** Filters and sorts a list of finished games. */
import { PROGRAMS } from '../../formats/replays/programs.js';
import { dayOf } from '../history/daily.js';
import { efficiencyOf, type Summary, speedOf } from '../history/summary.js';
import { type TimeZoneOffset, wallClockOf } from './dates.js';

/** A quick restart is a game that was lost or given up within this many milliseconds. */
export const QUICK_RESTART_MS = 3000;

export const programOf = ({ source }: Summary): string => source?.program ?? PROGRAMS.demine;

/** The programs that these games were played in, the most used first. */
export function programsOf(games: readonly Summary[]): string[] {
  const counts = new Map<string, number>();
  for (const game of games) counts.set(programOf(game), (counts.get(programOf(game)) ?? 0) + 1);
  return [...counts].sort(([, a], [, b]) => b - a).map(([program]) => program);
}

/** A game must pass every part that is set. */
export interface HistoryFilter {
  readonly won?: boolean;
  readonly noFlags?: boolean;
  readonly hideQuickRestarts?: boolean;
  readonly program?: string;
  /** The first and the last day, counted from 1970-01-01 on the player's own calendar. Either leaves out undated games. */
  readonly from?: number;
  readonly to?: number;
}

export function filterGames(
  games: readonly Summary[],
  { won, noFlags, hideQuickRestarts, program, from, to }: HistoryFilter,
  offsetAt: TimeZoneOffset,
): Summary[] {
  const isInRange = (game: Summary): boolean => {
    const date = wallClockOf(game, offsetAt);
    return date !== null && dayOf(date) >= (from ?? -Infinity) && dayOf(date) <= (to ?? Infinity);
  };
  return games.filter(
    (game) =>
      (game.result === 'won' || !(won || (hideQuickRestarts && game.time < QUICK_RESTART_MS))) &&
      (!noFlags || game.noFlags) &&
      (program === undefined || programOf(game) === program) &&
      ((from ?? to) === undefined || isInRange(game)),
  );
}

const SORT_VALUES = {
  time: ({ time }) => time,
  threeBV: ({ threeBV }) => threeBV,
  speed: speedOf,
  efficiency: efficiencyOf,
} satisfies Record<string, (game: Summary) => number | null>;

export type SortKey = 'date' | keyof typeof SORT_VALUES;

export const SORT_KEYS = ['date', ...Object.keys(SORT_VALUES)] as SortKey[];

export interface HistoryOrder {
  readonly by: SortKey;
  readonly descending: boolean;
}

/** The order that puts the best or the latest games on top. */
export function firstOrderBy(by: SortKey): HistoryOrder {
  return { by, descending: by !== 'time' };
}

/**
 * `games` are in the order played, which decides ties. In an order by time, 3BV/s or efficiency the wins come first, as
 * a game that ended at its second click would otherwise lead. Games without the figure come last.
 */
export function sortGames(games: readonly Summary[], { by, descending }: HistoryOrder): Summary[] {
  if (by === 'date') {
    const inOrder = descending ? games.toReversed() : games;
    return inOrder.filter(({ date }) => date > 0).concat(inOrder.filter(({ date }) => date === 0));
  }
  const sign = descending ? -1 : 1;
  const rows = games.map((game) => {
    const value = SORT_VALUES[by](game);
    const group = (by !== 'threeBV' && game.result !== 'won' ? 2 : 0) + (value === null ? 1 : 0);
    return { game, group, value: sign * (value ?? 0) };
  });
  return rows.sort((a, b) => a.group - b.group || a.value - b.value).map(({ game }) => game);
}
