/** What the queries about contests share: a contest's row, its lock, and the state that its dates give it. */
import { sql } from 'kysely';
import type { ContestState, ContestSummary } from '../../../protocol/contests.js';
import { TOLERANCE_MS } from '../../../protocol/schemas.js';
import type { HallConnection, Queries } from '../database/connection.js';
import type { HallTables } from '../database/schema.js';

export type ContestRow = HallTables['contests'];

/**
 * Locks contests, as every change to one, its entries or its attempts must do first. Any players are locked before
 * their contests, so that two transactions never wait for each other. Returns the contests that exist, by id.
 */
export async function lockContests(
  { forUpdate }: HallConnection,
  transaction: Queries,
  ids: string[],
): Promise<Map<string, ContestRow>> {
  if (ids.length === 0) return new Map();
  const contests = transaction
    .selectFrom('contests')
    .selectAll()
    .where('id', 'in', [...new Set(ids)]);
  const rows = await contests.orderBy('id').modifyEnd(forUpdate).execute();
  return new Map(rows.map((row) => [row.id, row]));
}

export function stateOf({ opens, closes }: Pick<ContestRow, 'opens' | 'closes'>, now: number): ContestState {
  if (now < opens) return 'waiting';
  if (now < closes) return 'open';
  return now <= closes + TOLERANCE_MS ? 'closing' : 'closed';
}

export function isOver(contest: ContestRow, now: number): boolean {
  return now >= contest.closes;
}

export function summaryOf(
  row: Omit<ContestRow, 'layouts'>,
  now: number,
): Omit<ContestSummary, 'isOrganiser'> {
  const { id, name, level, boards, opens, closes, penalty } = row;
  return { id, name, level, boards, opens, closes, penalty: penalty ?? undefined, state: stateOf(row, now) };
}

/** For a query that joins `entries` and `players`. While the lobby is closed, a player who is renamed keeps the old name in the standings. */
export const ENTRY_NAME = sql<string>`coalesce(locked_name, players.name)`.as('name');
