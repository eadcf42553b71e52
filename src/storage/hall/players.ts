import { createHash, randomBytes } from 'node:crypto';
import { inBatches, SPACING_MS } from './database/batching.js';
import type { HallConnection, Queries } from './database/connection.js';
import type { HallTables } from './database/schema.js';
import { checkPublicName, lookAlike, nameKeyOf, SKELETONS, skeletonsOf } from './names.js';
import { replaceBests } from './rankings.js';

export interface HallPlayer {
  readonly id: string;
  readonly name: string;
}

/** Never with a leading hyphen, which a command line would take for a flag. */
export const newId = (): string => randomBytes(10).toString('hex');

/** A secret is long and random, so a slow or salted hash would add nothing. */
export const hashSecret = (secret: string): string => createHash('sha256').update(secret).digest('hex');

function namingOf(name: string): Omit<HallTables['players'], 'id' | 'secret_hash'> {
  return { name, name_key: nameKeyOf(name), ...skeletonsOf(name) };
}

function playersLike(queries: Queries, name: string) {
  const naming = namingOf(name);
  const columns = ['name_key', ...SKELETONS] as const;
  return queries
    .selectFrom('players')
    .where((player) => player.or(columns.map((column) => player(column, '=', naming[column]))));
}

/** Whatever changes a player's games starts with this, and so takes turns. Gives those who are still there. */
export async function lockPlayers(
  { locking }: HallConnection,
  transaction: Queries,
  ids: string[],
): Promise<string[]> {
  const players = transaction.selectFrom('players').select('id').where('id', 'in', ids);
  return (await players.orderBy('id').modifyEnd(locking).execute()).map(({ id }) => id);
}

export class PlayerRepository {
  readonly #connection: HallConnection;

  constructor(connection: HallConnection) {
    this.#connection = connection;
  }

  readonly withSecret = inBatches(async (secrets: string[]): Promise<(HallPlayer | undefined)[]> => {
    const hashes = secrets.map(hashSecret);
    const players = this.#connection.queries.selectFrom('players').select(['id', 'name', 'secret_hash']);
    const found = await players.where('secret_hash', 'in', hashes).execute();
    return hashes.map((hash) => found.find((player) => player.secret_hash === hash));
  }, SPACING_MS);

  named(name: string): Promise<HallPlayer | undefined> {
    const players = this.#connection.queries.selectFrom('players').select(['id', 'name']);
    return players.where('name_key', '=', nameKeyOf(checkPublicName(name))).executeTakeFirst();
  }

  /** There can be several, among the names that version 1 let in. */
  lookingLike(name: string): Promise<HallPlayer[]> {
    const players = playersLike(this.#connection.queries, checkPublicName(name));
    return players.select(['id', 'name']).orderBy('id').execute();
  }

  /** Gives the name as it is kept, or null if it is, or looks like, someone else's. A known secret is renamed. */
  async join(secret: string, text: string): Promise<string | null> {
    const name = checkPublicName(text);
    const naming = namingOf(name);
    const hash = hashSecret(secret);
    return this.#connection.queries.transaction().execute(async (transaction) => {
      await this.#connection.lockNames(transaction);
      const alike = await playersLike(transaction, name).selectAll().execute();
      const rivals = alike.filter(({ secret_hash }) => secret_hash !== hash);
      // A player whose name has always had look-alikes may keep it, and change its case.
      const kept = alike.find((player) => player.secret_hash === hash && player.name_key === naming.name_key);
      if (rivals.some((rival) => !kept || !lookAlike(rival, kept))) return null;
      await transaction
        .insertInto('players')
        .values({ id: newId(), secret_hash: hash, ...naming })
        .onConflict((conflict) => conflict.column('secret_hash').doUpdateSet(naming))
        .execute();
      return name;
    });
  }

  /** Removes the name with all its games. */
  remove(id: string): Promise<void> {
    return this.#connection.queries.transaction().execute(async (transaction) => {
      await lockPlayers(this.#connection, transaction, [id]);
      await transaction.deleteFrom('deals').where('player', '=', id).execute();
      await transaction.deleteFrom('games').where('player', '=', id).execute();
      await transaction.deleteFrom('players').where('id', '=', id).execute();
      const bests = await transaction.selectFrom('bests').selectAll().where('player', '=', id).execute();
      await replaceBests(transaction, bests, []);
    });
  }
}
