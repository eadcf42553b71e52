/** Bounds what one player can store. Old rows are deleted to make room, so a full quota never refuses a game. */
import { sql } from 'kysely';
import type { Queries } from './database/connection.js';
import { startOfWeek, updateBests } from './rankings.js';

/**
 * Open and refused deals for one player. A device plays one game at a time, but each restart leaves a deal behind.
 * @internal Exported for the tests.
 */
export const MAX_DEALS = 100;

/**
 * Stored wins for one player. It is enough for about 400 Expert wins with the mouse.
 * @internal Exported for the tests.
 */
export const QUOTA_BYTES = 4 * 2 ** 20;

/** Roughly what a game's other columns and its index entries take, besides its recording. */
export const ROW_BYTES = 300;

/** Deletes the oldest deals of these locked players beyond `MAX_DEALS`, but none whose id is in `keep`. */
export async function trimDeals(transaction: Queries, players: string[], keep: string[]): Promise<void> {
  const place = sql<number>`row_number() OVER (PARTITION BY player ORDER BY date DESC, id)`;
  const placed = transaction
    .selectFrom('deals')
    .select(['id', place.as('place')])
    .where('player', 'in', players);
  const oldest = transaction.selectFrom(placed.as('placed')).select('id').where('place', '>', MAX_DEALS);
  await transaction.deleteFrom('deals').where('id', 'in', oldest).where('id', 'not in', keep).execute();
}

/** Written as a literal, so that the databases see that their partial index applies. */
const IN_QUOTA = sql<boolean>`quota_bytes > 0`;

async function trimGamesOf(transaction: Queries, player: string, now: number): Promise<void> {
  const bests = transaction.selectFrom('bests').where('player', '=', player);
  // The API shows only the all-time rankings and this week's.
  const shown = bests
    .select('game')
    .where((best) => best.or([best('ranking', 'like', '%/all'), best('date', '>=', startOfWeek(now))]));
  const total = sql<number>`sum(quota_bytes) OVER (ORDER BY date DESC, id)`;
  const running = transaction
    .selectFrom('games')
    .select(['id', total.as('total')])
    .where('player', '=', player)
    .where(IN_QUOTA);
  const surplus = transaction
    .selectFrom(running.as('running'))
    .select('id')
    .where('total', '>', QUOTA_BYTES)
    .where('id', 'not in', shown);
  await updateBests(transaction, { removed: await bests.selectAll().where('game', 'in', surplus).execute() });
  await transaction.deleteFrom('games').where('id', 'in', surplus).execute();
}

/** Deletes the oldest wins of these locked players beyond `QUOTA_BYTES`, but none that a ranking shows. */
export async function trimGames(transaction: Queries, players: string[], now: number): Promise<void> {
  const over = await transaction
    .selectFrom('games')
    .select('player')
    .where('player', 'in', players)
    .where(IN_QUOTA)
    .groupBy('player')
    .having(sql`sum(quota_bytes)`, '>', QUOTA_BYTES)
    .execute();
  for (const { player } of over) await trimGamesOf(transaction, player, now);
}
