/**
 * `bests` holds each player's best time in each ranking. Counting those ahead of a player would take longer
 * with every player, so `tallies` counts them by time, in spans that nest: a rank is the sum of the earlier
 * spans of each width, and of the few bests that are earlier within the narrowest.
 */
import { sql } from 'kysely';
import {
  PAGE_LENGTH,
  type Period,
  type RankingCategory,
  type RankingEntry,
  type RankingPage,
} from '../../protocol/schemas.js';
import type { Queries } from './database/connection.js';
import type { HallTables } from './database/schema.js';

export type PersonalBest = HallTables['bests'];

/** Milliseconds, each a multiple of the next. They are part of the stored data. */
export const SPANS = [65_536, 1024, 16];

const WEEK_MS = 7 * 86_400_000;
const FIRST_MONDAY = Date.UTC(1970, 0, 5);

const startOf = (time: number, span: number): number => time - (time % span);

/** When the week of this date began. */
export const startOfWeek = (date: number): number => startOf(date - FIRST_MONDAY, WEEK_MS) + FIRST_MONDAY;

/** The name of the ranking that counts a game of this date. */
export function rankingKeyOf({ level, mode }: RankingCategory, period: Period, date: number): string {
  const monday = new Date(startOfWeek(date));
  return `${level}/${mode}/${period === 'all' ? period : monday.toISOString().slice(0, 10)}`;
}

const startIn = (span: number): string => `bests.time - bests.time % ${span}`;

const EARLIER_SPANS = SPANS.map(
  (span, depth) => `(
    SELECT coalesce(sum(players), 0) FROM tallies WHERE ranking = bests.ranking AND span = ${span}
    AND start >= ${depth === 0 ? 0 : startIn(SPANS[depth - 1])} AND start < ${startIn(span)})`,
);

/** A column for a query on `bests`. */
export const RANK = sql
  .raw<number>(`1 + ${EARLIER_SPANS.join(' + ')} + (
    SELECT count(*) FROM bests AS ahead WHERE ranking = bests.ranking
    AND time >= ${startIn(Math.min(...SPANS))} AND time <= bests.time
    AND (time, date, game) < (bests.time, bests.date, bests.game))`)
  .as('rank');

/** Everyone shares the tallies' rows, so they are taken in one order, which rules out a deadlock. */
export async function replaceBests(
  queries: Queries,
  old: PersonalBest[],
  fresh: PersonalBest[],
): Promise<void> {
  for (const { player, ranking } of old) {
    if (fresh.some((best) => best.player === player && best.ranking === ranking)) continue;
    await queries.deleteFrom('bests').where('player', '=', player).where('ranking', '=', ranking).execute();
  }
  if (fresh.length > 0) {
    await queries
      .insertInto('bests')
      .values(fresh)
      .onConflict((conflict) =>
        conflict
          .columns(['player', 'ranking'])
          .doUpdateSet({ time: sql`excluded.time`, date: sql`excluded.date`, game: sql`excluded.game` }),
      )
      .execute();
  }

  const changes = new Map<string, HallTables['tallies']>();
  for (const best of [...old, ...fresh]) {
    for (const span of SPANS) {
      const [ranking, start] = [best.ranking, startOf(best.time, span)];
      const key = `${ranking} ${span} ${start}`;
      const players = (changes.get(key)?.players ?? 0) + (old.includes(best) ? -1 : 1);
      changes.set(key, { ranking, span, start, players });
    }
  }
  const rows = [...changes]
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .flatMap(([, row]) => (row.players === 0 ? [] : [row]));
  // A statement can bind only so many values.
  for (let at = 0; at < rows.length; at += 100) {
    const counted = await queries
      .insertInto('tallies')
      .values(rows.slice(at, at + 100))
      .onConflict((conflict) =>
        conflict
          .columns(['ranking', 'span', 'start'])
          .doUpdateSet({ players: sql`tallies.players + excluded.players` }),
      )
      .returningAll()
      .execute();
    // Otherwise each best time that a player ever had would leave its rows behind.
    const emptied = counted.filter(({ players }) => players === 0);
    if (emptied.length === 0) continue;
    await queries
      .deleteFrom('tallies')
      .where((tally) =>
        tally.or(emptied.map(({ ranking, span, start }) => tally.and({ ranking, span, start }))),
      )
      .execute();
  }
}

function talliesOf(queries: Queries, ranking: string, span: number) {
  return queries.selectFrom('tallies').where('ranking', '=', ranking).where('span', '=', span);
}

/** Where to read on from, to pass over the first `count` bests: a time, and how many to skip from there. */
async function seek(queries: Queries, ranking: string, count: number): Promise<[from: number, skip: number]> {
  let [from, until, skip] = [0, 2 ** 31 - 1, count];
  for (const span of SPANS) {
    const { start, ahead } = await queries
      .selectFrom(
        talliesOf(queries, ranking, span)
          .where('start', '>=', from)
          .where('start', '<', until)
          .select(['start', 'players', sql<number>`sum(players) OVER (ORDER BY start)`.as('total')])
          .as('running'),
      )
      .select(['start', sql<number>`total - players`.as('ahead')])
      .where('total', '>', skip)
      .orderBy('start')
      .limit(1)
      .executeTakeFirstOrThrow();
    [from, until, skip] = [start, start + span, skip - ahead];
  }
  return [from, skip];
}

/** A page past the end gives the last. */
export async function readPage(
  queries: Queries,
  ranking: string,
  asked: number,
): Promise<Omit<RankingPage, 'me'>> {
  const { total } = await talliesOf(queries, ranking, SPANS[0])
    .select(sql<number>`coalesce(sum(players), 0)`.as('total'))
    .executeTakeFirstOrThrow();
  const pages = Math.max(1, Math.ceil(total / PAGE_LENGTH));
  const page = Math.min(asked, pages);
  const ahead = (page - 1) * PAGE_LENGTH;
  const [from, skip] = ahead === 0 ? [0, 0] : await seek(queries, ranking, ahead);
  const rows = await queries
    .selectFrom('bests')
    .select(sql<string>`(SELECT name FROM players WHERE id = player)`.as('name'))
    .select(['time', 'date', 'game'])
    .where('ranking', '=', ranking)
    .where('time', '>=', from)
    .orderBy('time')
    .orderBy('date')
    .orderBy('game')
    .limit(PAGE_LENGTH)
    .offset(skip)
    .execute();
  return { page, pages, lines: rows.map((row, at) => ({ rank: ahead + at + 1, ...row })) };
}

export async function readOwnEntry(
  queries: Queries,
  ranking: string,
  secretHash: string,
): Promise<RankingEntry | null> {
  const line = await queries
    .selectFrom('players')
    .innerJoin('bests', 'bests.player', 'players.id')
    .select([RANK, 'name', 'time', 'date', 'game'])
    .where('secret_hash', '=', secretHash)
    .where('ranking', '=', ranking)
    .executeTakeFirst();
  return line ?? null;
}
