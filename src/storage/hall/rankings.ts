/**
 * Rankings, with order statistics from a hierarchical histogram. The table `bests` holds each player's best time in
 * each ranking, and `tallies` counts those times in nested buckets of three widths. A rank is the sum of the earlier
 * buckets of each width, plus the few earlier bests in the narrowest, so its cost does not grow with the players.
 */
import { sql } from 'kysely';
import { PAGE_LENGTH, type Period, type RankingCategory, type RankingPage } from '../../protocol/schemas.js';
import type { Queries } from './database/connection.js';
import type { HallTables } from './database/schema.js';

export type PersonalBest = HallTables['bests'];

type Bucket = HallTables['tallies'];

/** The buckets' widths in milliseconds, each a multiple of the next. Stored data depends on them. */
export const BUCKET_SPANS_MS = [65_536, 1024, 16];

/** A statement can bind only so many values. */
const BUCKETS_PER_STATEMENT = 100;

const WEEK_MS = 7 * 86_400_000;
const FIRST_MONDAY = Date.UTC(1970, 0, 5);

const startOf = (time: number, span: number): number => time - (time % span);

/** The Monday, 00:00 UTC, on or before this date. */
export const startOfWeek = (date: number): number => startOf(date - FIRST_MONDAY, WEEK_MS) + FIRST_MONDAY;

/** The key of the ranking that counts a game of this date, such as `expert/classic/all` or `…/2026-01-05`. */
export function rankingKeyOf({ level, mode }: RankingCategory, period: Period, date: number): string {
  const monday = new Date(startOfWeek(date));
  return `${level}/${mode}/${period === 'all' ? period : monday.toISOString().slice(0, 10)}`;
}

/** SQL for the start of the bucket of this width that holds a best time. */
const bucketStartSql = (span: number): string => `bests.time - bests.time % ${span}`;

/** For each width, SQL that counts the players in the earlier buckets within the same wider bucket. */
const EARLIER_BUCKETS = BUCKET_SPANS_MS.map(
  (span, depth) => `(
    SELECT coalesce(sum(players), 0) FROM tallies WHERE ranking = bests.ranking AND span = ${span}
    AND start >= ${depth === 0 ? 0 : bucketStartSql(BUCKET_SPANS_MS[depth - 1])} AND start < ${bucketStartSql(span)})`,
);

/** A column for a query on `bests`, with each row's rank. Equal times are ordered by date and then by game id. */
export const RANK = sql
  .raw<number>(`1 + ${EARLIER_BUCKETS.join(' + ')} + (
    SELECT count(*) FROM bests AS ahead WHERE ranking = bests.ranking
    AND time >= ${bucketStartSql(Math.min(...BUCKET_SPANS_MS))} AND time <= bests.time
    AND (time, date, game) < (bests.time, bests.date, bests.game))`)
  .as('rank');

interface BestChanges {
  readonly removed: PersonalBest[];
  readonly added?: PersonalBest[];
}

/** The net change to each bucket. All writers share these rows, so they are sorted, which rules out a deadlock. */
function bucketChanges({ removed, added = [] }: BestChanges): Bucket[] {
  const changes = new Map<string, Bucket>();
  const count = ({ ranking, time }: PersonalBest, change: number): void => {
    for (const span of BUCKET_SPANS_MS) {
      const start = startOf(time, span);
      const key = `${ranking} ${span} ${start}`;
      changes.set(key, { ranking, span, start, players: (changes.get(key)?.players ?? 0) + change });
    }
  };
  for (const best of removed) count(best, -1);
  for (const best of added) count(best, 1);
  const sorted = [...changes].sort(([a], [b]) => (a < b ? -1 : 1));
  return sorted.map(([, bucket]) => bucket).filter(({ players }) => players !== 0);
}

async function addToBuckets(queries: Queries, changes: Bucket[]): Promise<void> {
  const buckets = await queries
    .insertInto('tallies')
    .values(changes)
    .onConflict((conflict) =>
      conflict
        .columns(['ranking', 'span', 'start'])
        .doUpdateSet({ players: sql`tallies.players + excluded.players` }),
    )
    .returningAll()
    .execute();
  // Empty buckets are deleted, or each best time that a player ever had would leave rows behind.
  const empty = buckets.filter(({ players }) => players === 0);
  if (empty.length === 0) return;
  await queries
    .deleteFrom('tallies')
    .where((row) => row.or(empty.map(({ ranking, span, start }) => row.and({ ranking, span, start }))))
    .execute();
}

/** Every change to `bests` must go through this, which keeps the histogram in step. */
export async function updateBests(queries: Queries, { removed, added = [] }: BestChanges): Promise<void> {
  for (const { player, ranking } of removed) {
    if (added.some((best) => best.player === player && best.ranking === ranking)) continue;
    await queries.deleteFrom('bests').where('player', '=', player).where('ranking', '=', ranking).execute();
  }
  if (added.length > 0) {
    await queries
      .insertInto('bests')
      .values(added)
      .onConflict((conflict) =>
        conflict
          .columns(['player', 'ranking'])
          .doUpdateSet({ time: sql`excluded.time`, date: sql`excluded.date`, game: sql`excluded.game` }),
      )
      .execute();
  }
  const changes = bucketChanges({ removed, added });
  for (let at = 0; at < changes.length; at += BUCKETS_PER_STATEMENT) {
    await addToBuckets(queries, changes.slice(at, at + BUCKETS_PER_STATEMENT));
  }
}

function bucketsOf(queries: Queries, ranking: string, span: number) {
  return queries.selectFrom('tallies').where('ranking', '=', ranking).where('span', '=', span);
}

/** Descends the histogram to pass over `count` bests. Returns a time to read from, and the rows to skip from there. */
async function seek(queries: Queries, ranking: string, count: number): Promise<[from: number, skip: number]> {
  let [from, until, skip] = [0, 2 ** 31 - 1, count];
  for (const span of BUCKET_SPANS_MS) {
    const runningTotals = bucketsOf(queries, ranking, span)
      .where('start', '>=', from)
      .where('start', '<', until)
      .select(['start', 'players', sql<number>`sum(players) OVER (ORDER BY start)`.as('total')]);
    const { start, ahead } = await queries
      .selectFrom(runningTotals.as('running'))
      .select(['start', sql<number>`total - players`.as('ahead')])
      .where('total', '>', skip)
      .orderBy('start')
      .limit(1)
      .executeTakeFirstOrThrow();
    [from, until, skip] = [start, start + span, skip - ahead];
  }
  return [from, skip];
}

/** Pages count from 1, and one past the end returns the last. `me` is the player whose secret has `secretHash`. */
export async function readPage(
  queries: Queries,
  ranking: string,
  requestedPage: number,
  secretHash: string | null,
): Promise<RankingPage> {
  const { total } = await bucketsOf(queries, ranking, BUCKET_SPANS_MS[0])
    .select(sql<number>`coalesce(sum(players), 0)`.as('total'))
    .executeTakeFirstOrThrow();
  const pages = Math.max(1, Math.ceil(total / PAGE_LENGTH));
  const page = Math.min(requestedPage, pages);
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
  const lines = rows.map((row, at) => ({ rank: ahead + at + 1, ...row }));
  if (!secretHash) return { page, pages, lines, me: null };
  const [me = null] = await queries
    .selectFrom('players')
    .innerJoin('bests', 'bests.player', 'players.id')
    .select([RANK, 'name', 'time', 'date', 'game'])
    .where('secret_hash', '=', secretHash)
    .where('ranking', '=', ranking)
    .execute();
  return { page, pages, lines, me };
}
