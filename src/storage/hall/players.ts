import { createHash, randomBytes } from 'node:crypto';
import { DemineError } from '../../engine/error.js';
import { checkName, MAX_NAME_LENGTH } from '../../play/name.js';
import { inBatches, SPACING_MS } from './batches.js';
import { type Connection, isDuplicate, type Queries } from './connection.js';
import { replaceBests } from './rankings.js';

export interface Member {
  readonly id: string;
  readonly name: string;
}

/** Never with a leading hyphen, which a command line would take for a flag. */
export const newId = (): string => randomBytes(10).toString('hex');

/** A secret is long and random, so a slow or salted hash would add nothing. */
export const hashOf = (secret: string): string => createHash('sha256').update(secret).digest('hex');

/** The last is the blank Braille pattern. */
const INVISIBLE = /[\p{Default_Ignorable_Code_Point}\p{Cf}\u2800]/gu;

/** The same for names that differ only in case, Unicode form or what cannot be seen. */
function keyOf(name: string): string {
  // Down and then up again, for ẞ, ß and SS.
  const folded = name.normalize('NFKD').replace(INVISIBLE, '').toLowerCase().toUpperCase();
  return folded.normalize('NFKC').replace(/\s+/g, ' ').trim();
}

function checkPublicName(text: string): string {
  // Normalising a long run of accents takes quadratic time, so what is far too long is refused as it is.
  const name = checkName(text.length > 32 * MAX_NAME_LENGTH ? 'x'.repeat(MAX_NAME_LENGTH + 1) : text);
  if (/[^\p{M}\s]/u.test(keyOf(name))) return name;
  throw new DemineError('invalid-name', 'A name needs a character that can be seen.');
}

/** Whatever changes a player's games starts with this, and so takes turns. Gives those who are still there. */
export async function lockPlayers(
  { locking }: Connection,
  transaction: Queries,
  ids: string[],
): Promise<string[]> {
  const players = transaction.selectFrom('players').select('id').where('id', 'in', ids);
  return (await players.orderBy('id').modifyEnd(locking).execute()).map(({ id }) => id);
}

export class Players {
  readonly #connection: Connection;

  constructor(connection: Connection) {
    this.#connection = connection;
  }

  readonly withSecret = inBatches(async (secrets: string[]): Promise<(Member | undefined)[]> => {
    const hashes = secrets.map(hashOf);
    const players = this.#connection.queries.selectFrom('players').select(['id', 'name', 'secret_hash']);
    const found = await players.where('secret_hash', 'in', hashes).execute();
    return hashes.map((hash) => found.find((player) => player.secret_hash === hash));
  }, SPACING_MS);

  named(name: string): Promise<Member | undefined> {
    const players = this.#connection.queries.selectFrom('players').select(['id', 'name']);
    return players.where('name_key', '=', keyOf(checkPublicName(name))).executeTakeFirst();
  }

  /** Gives the name as it is kept, or null if it is someone else's. A known secret is renamed. */
  async join(secret: string, text: string): Promise<string | null> {
    const name = checkPublicName(text);
    const naming = { name, name_key: keyOf(name) };
    try {
      await this.#connection.queries
        .insertInto('players')
        .values({ id: newId(), secret_hash: hashOf(secret), ...naming })
        .onConflict((conflict) => conflict.column('secret_hash').doUpdateSet(naming))
        .execute();
      return name;
    } catch (error) {
      if (!isDuplicate(error)) throw error;
      // The same request, sent twice at once, can collide with itself.
      return (await this.withSecret(secret))?.name === name ? name : null;
    }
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
