/** Times ranking queries among a million games, and among a tenth as many, to show that size does not slow them. */
import { type RawBuilder, sql } from 'kysely';
import { PAGE_LENGTH, PERIODS, type RankingPage } from '../../src/protocol/schemas.js';
import { connect } from '../../src/storage/hall/database/connect.js';
import { skeletonsOf } from '../../src/storage/hall/names.js';
import { hashSecret } from '../../src/storage/hall/players.js';
import { BUCKET_SPANS_MS, rankingKeyOf } from '../../src/storage/hall/rankings.js';
import { type ServerProcess, serve } from '../../tests/server/server-process.js';
import { median, quantile, report } from '../report.js';
import { callOrThrow, EXPERT, secretOf } from './caller.js';

const GAMES_PER_PLAYER = 20;
/** The same player asks in each round, so this must stay within one secret's rate limit. */
const ROUNDS = 150;

/**
 * Writes the rows directly, and without recordings, which no ranking reads. All the games are of one level
 * and mode and of this week, so that both rankings hold every player. Returns the players in order of rank.
 */
async function fill(database: string, players: number): Promise<number[]> {
  const { queries } = await connect(database);
  const run = (statement: RawBuilder<unknown>): Promise<unknown> => statement.execute(queries);
  const now = Date.now();
  for (let first = 0; first < players; first += 1000) {
    const rows = Array.from({ length: 1000 }, (_, at) => String(first + at)).map((id) => ({
      id,
      secret_hash: hashSecret(secretOf(Number(id))),
      name: id,
      name_key: id,
      ...skeletonsOf(id),
    }));
    await queries.insertInto('players').values(rows).execute();
  }
  // Times are scattered from 40 to 640 seconds, and crowd towards the quick end.
  await run(sql`
    INSERT INTO games WITH RECURSIVE counted (n) AS (
      SELECT CAST(0 AS BIGINT) UNION ALL SELECT n + 1 FROM counted WHERE n < ${sql.lit(players * GAMES_PER_PLAYER - 1)})
    SELECT 'g' || (n + 10000000), CAST(n / ${sql.lit(GAMES_PER_PLAYER)} AS TEXT), ${EXPERT.level}, ${EXPERT.mode},
      ${sql.lit(now)}, 40000 + n * n % 999983 * 7919 % 600011, 0, 0, '', 0 FROM counted`);
  for (const period of PERIODS) {
    await run(sql`
      INSERT INTO bests SELECT player, ${rankingKeyOf(EXPERT, period, now)}, time, date, id FROM (
        SELECT *, row_number() OVER (PARTITION BY player ORDER BY time, id) AS place FROM games) AS placed
      WHERE place = 1`);
  }
  for (const span of BUCKET_SPANS_MS.map(sql.lit)) {
    await run(sql`
      INSERT INTO tallies SELECT ranking, ${span}, time - time % ${span}, count(*) FROM bests GROUP BY 1, 3`);
  }
  // PostgreSQL would soon do this by itself, in the midst of the measurement.
  if (database.startsWith('postgres:')) await run(sql`VACUUM ANALYZE`);
  const { rows } = await sql<{ player: string }>`
    SELECT player FROM bests WHERE ranking = ${rankingKeyOf(EXPERT, 'all', now)} ORDER BY time, game`.execute(
    queries,
  );
  await queries.destroy();
  return rows.map(({ player }) => Number(player));
}

/** Times a page with the player's own rank, as the game requests it, on the two databases in turn. */
export async function benchRankings(small: string, large: string): Promise<void> {
  const orders = [await fill(small, 5000), await fill(large, 50_000)];
  const servers: ServerProcess[] = [];
  try {
    for (const database of [small, large])
      servers.push(await serve(['--database', database, '--trust-proxy']));
    for (const [place, share] of Object.entries({ first: 0, middle: 0.5, last: 1 })) {
      const times: number[][] = [[], []];
      for (let round = 0; round < ROUNDS; round++) {
        for (const [size, order] of orders.entries()) {
          const rank = Math.max(1, order.length * share);
          const query = `period=${PERIODS[round % 2]}&page=${Math.ceil(rank / PAGE_LENGTH)}`;
          const path = `rankings/${EXPERT.level}/${EXPERT.mode}?${query}`;
          const began = performance.now();
          const { me, lines } = await callOrThrow<RankingPage>(
            servers[size].address,
            order[rank - 1],
            'GET',
            path,
          );
          times[size].push(performance.now() - began);
          if (me?.rank !== rank || lines[(rank - 1) % PAGE_LENGTH].game !== me.game) {
            throw new Error(`The player in place ${rank} is ranked wrongly.`);
          }
        }
      }
      report(`The ${place} page and rank in a million games, median`, median(times[1]), 'ms', 20);
      report('  p99', quantile(times[1], 0.99), 'ms', 20);
      report('  against a tenth of the games and players', median(times[1]) / median(times[0]), '×', 2);
    }
  } finally {
    await Promise.all(servers.map(({ stop }) => stop()));
  }
}
