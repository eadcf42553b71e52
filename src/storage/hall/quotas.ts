/** Bounds what one player can store. New rows push out old ones, so that a full quota never refuses a game. */
import { sql } from 'kysely';
import type { Queries } from './database/connection.js';
import { replaceBests, startOfWeek } from './rankings.js';

/** A device plays one game at a time, and each restart leaves a deal behind. */
export const MAX_DEALS = 100;

/** About 400 Expert wins with the mouse. */
export const QUOTA_BYTES = 4 * 2 ** 20;

/** Roughly what a game's other columns and its index entries take, besides its recording. */
export const ROW_BYTES = 300;

/** Forgets the oldest open or refused deals of these players, who are locked, but never one of the `fresh` ones. */
export async function trimDeals(transaction: Queries, players: string[], fresh: string[]): Promise<void> {
  const place = sql<number>`row_number() OVER (PARTITION BY player ORDER BY date DESC, id)`;
  const placed = transaction
    .selectFrom('deals')
    .select(['id', place.as('place')])
    .where('player', 'in', players);
  const oldest = transaction.selectFrom(placed.as('placed')).select('id').where('place', '>', MAX_DEALS);
  await transaction.deleteFrom('deals').where('id', 'in', oldest).where('id', 'not in', fresh).execute();
}

/** Written as a literal, so that the databases see that their partial index applies. */
const IN_QUOTA = sql<boolean>`quota_bytes > 0`;

async function trimGamesOf(transaction: Queries, player: string, now: number): Promise<void> {
  const bests = transaction.selectFrom('bests').where('player', '=', player);
  // The rankings of past weeks cannot be asked for.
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
  await replaceBests(transaction, await bests.selectAll().where('game', 'in', surplus).execute(), []);
  await transaction.deleteFrom('games').where('id', 'in', surplus).execute();
}

/** Keeps the latest wins that fit the quota of each of these players, who are locked, and any that a ranking shows. */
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
