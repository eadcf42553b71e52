/** The hall of fame's players. A player is a unique name, bound to a secret of which only the hash is stored. */
import { createHash, randomBytes } from 'node:crypto';
import { lockContests } from './contests/rows.js';
import { batchedLookup } from './database/batching.js';
import type { HallConnection, Queries } from './database/connection.js';
import { checkPublicName, lookAlike, nameKeyOf, skeletonsOf } from './names.js';
import { updateBests } from './rankings.js';

export interface HallPlayer {
  readonly id: string;
  readonly name: string;
}

/** Ids are hexadecimal, so none starts with a hyphen, which a command line would take for a flag. */
export const newId = (): string => randomBytes(10).toString('hex');

/** A secret is long and random, so a slow or salted hash would add nothing. */
export const hashSecret = (secret: string): string => createHash('sha256').update(secret).digest('hex');

function playersLike(queries: Queries, name: string) {
  const forms = { name_key: nameKeyOf(name), ...skeletonsOf(name) };
  return queries.selectFrom('players').where((player) => player.or(forms));
}

/** Locks the players' rows, as every change to their games must do first. Returns the ids of those who still exist. */
export async function lockPlayers(
  { forUpdate }: HallConnection,
  transaction: Queries,
  ids: string[],
): Promise<string[]> {
  const players = transaction.selectFrom('players').select('id').where('id', 'in', ids);
  return (await players.orderBy('id').modifyEnd(forUpdate).execute()).map(({ id }) => id);
}

async function removeEntries(
  connection: HallConnection,
  transaction: Queries,
  player: string,
): Promise<void> {
  const entries = transaction.selectFrom('entries').select('contest').where('player', '=', player);
  const contests = (await entries.execute()).map(({ contest }) => contest);
  if (contests.length === 0) return;
  await lockContests(connection, transaction, contests);
  for (const table of ['attempts', 'entries'] as const)
    await transaction
      .deleteFrom(table)
      .where('contest', 'in', contests)
      .where('player', '=', player)
      .execute();
}

export class PlayerRepository {
  readonly #connection: HallConnection;

  readonly #findByHash = batchedLookup('secret_hash', (hashes) => {
    const players = this.#connection.queries.selectFrom('players').select(['id', 'name', 'secret_hash']);
    return players.where('secret_hash', 'in', hashes).execute();
  });

  constructor(connection: HallConnection) {
    this.#connection = connection;
  }

  withSecret(secret: string): Promise<HallPlayer | undefined> {
    return this.#findByHash(hashSecret(secret));
  }

  /** Finds a player by their name in any case, but not by a look-alike. */
  named(name: string): Promise<HallPlayer | undefined> {
    const players = this.#connection.queries.selectFrom('players').select(['id', 'name']);
    return players.where('name_key', '=', nameKeyOf(checkPublicName(name))).executeTakeFirst();
  }

  /** There can be several such players, because schema version 1 allowed look-alike names. */
  lookingLike(name: string): Promise<HallPlayer[]> {
    const players = playersLike(this.#connection.queries, checkPublicName(name));
    return players.select(['id', 'name']).orderBy('id').execute();
  }

  /** Adds or renames the secret's player. Returns the name as stored, or null if it is or looks like another's. */
  async join(secret: string, text: string): Promise<string | null> {
    const name = checkPublicName(text);
    const columns = { name, name_key: nameKeyOf(name), ...skeletonsOf(name) };
    const hash = hashSecret(secret);
    return this.#connection.queries.transaction().execute(async (transaction) => {
      await this.#connection.lockNames(transaction);
      const alike = await playersLike(transaction, name).selectAll().execute();
      const rivals = alike.filter(({ secret_hash }) => secret_hash !== hash);
      // A player whose name had look-alikes already, from schema version 1, may keep it and change its case.
      const own = alike.find((player) => player.secret_hash === hash && player.name_key === columns.name_key);
      if (rivals.some((rival) => !own || !lookAlike(rival, own))) return null;
      await transaction
        .insertInto('players')
        .values({ id: newId(), secret_hash: hash, ...columns })
        .onConflict((conflict) => conflict.column('secret_hash').doUpdateSet(columns))
        .execute();
      return name;
    });
  }

  /** Removes a player with all their games and entries. The contests that they made stay, for the other players. */
  remove(id: string): Promise<void> {
    return this.#connection.queries.transaction().execute(async (transaction) => {
      await lockPlayers(this.#connection, transaction, [id]);
      await transaction.deleteFrom('deals').where('player', '=', id).execute();
      await transaction.deleteFrom('games').where('player', '=', id).execute();
      await removeEntries(this.#connection, transaction, id);
      await transaction.deleteFrom('players').where('id', '=', id).execute();
      const bests = await transaction.selectFrom('bests').selectAll().where('player', '=', id).execute();
      await updateBests(transaction, { removed: bests });
    });
  }
}
