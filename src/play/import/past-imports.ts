/** The imports that are in the history, each of which can be removed as a whole. */
import { groupBy } from '../../engine/group-by.js';
import type { Summary } from '../history/summary.js';
import { programsOf } from '../progress/history-query.js';

export interface PastImport {
  /** When the import was made, which also identifies it. */
  readonly importedAt: number;
  /** The games that it added and that are still there. */
  readonly ids: string[];
  /** The programs that recorded them, with the most games first. It is empty for a history file of Demine's own games. */
  readonly programs: string[];
  /** The dates of its first and last game. Null if no game has a date. */
  readonly dates: { readonly first: number; readonly last: number } | null;
}

function describeImport(importedAt: number, games: readonly Summary[]): PastImport {
  let [first, last] = [Number.POSITIVE_INFINITY, 0];
  for (const { date } of games) {
    if (date > 0) first = Math.min(first, date);
    last = Math.max(last, date);
  }
  const programs = programsOf(games.filter(({ source }) => source));
  return { importedAt, ids: games.map(({ id }) => id), programs, dates: last > 0 ? { first, last } : null };
}

/** The newest comes first. */
export function listImports(games: readonly Summary[]): PastImport[] {
  return [...groupBy(games, ({ importedAt }) => importedAt)]
    .flatMap(([importedAt, added]) => (importedAt === undefined ? [] : describeImport(importedAt, added)))
    .sort((a, b) => b.importedAt - a.importedAt);
}
