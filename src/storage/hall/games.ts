import { brotliCompressSync, brotliDecompressSync, constants } from 'node:zlib';
import { sql } from 'kysely';
import type { StoredRecording } from '../../formats/recording.js';
import { type Acceptance, type Deal, type DealOrder, PERIODS, type Refusal } from '../../protocol/schemas.js';
import type { Connection, Queries } from './connection.js';
import { hashOf, lockPlayer, newId } from './players.js';
import { type Best, rankingOf, rankOf, replaceBests } from './rankings.js';
import type { Tables } from './schema.js';

/** A game that has not been sent in this long after its deal is abandoned. */
export const EXPIRY_MS = 3 * 3_600_000;

const EXPIRY_BATCH = 500;

/** A game that awaits its recording. `now` is when it was looked up. */
export type OpenDeal = Readonly<Tables['deals'] & { now: number }>;

export type Verdict = Refusal | { readonly time: number; readonly recording: StoredRecording };

export type Answer = Refusal | Acceptance;

export type GameLine = Pick<Tables['games'], 'id' | 'level' | 'mode' | 'time' | 'date'>;

const LINE = ['id', 'level', 'mode', 'time', 'date'] as const;

/** A mouse's path is long and repetitive, and the quickest setting gains most of what there is to gain. */
function pack(recording: StoredRecording): string {
  const params = { [constants.BROTLI_PARAM_QUALITY]: 0 };
  return brotliCompressSync(JSON.stringify(recording), { params }).toString('base64');
}

function unpack(packed: string): StoredRecording {
  return JSON.parse(String(brotliDecompressSync(Buffer.from(packed, 'base64'))));
}

async function storedAnswer(queries: Queries, player: string, id: string): Promise<Answer | undefined> {
  const game = await queries
    .selectFrom('games')
    .select(['time', 'rank_all', 'rank_week'])
    .where('id', '=', id)
    .where('player', '=', player)
    .executeTakeFirst();
  if (game) return { time: game.time, ranks: { all: game.rank_all, week: game.rank_week } };
  const deal = queries
    .selectFrom('deals')
    .select('refusal')
    .where('id', '=', id)
    .where('player', '=', player);
  return (await deal.executeTakeFirst())?.refusal ?? undefined;
}

/** Stores a game and ranks it. Its player is locked. */
async function enter(
  transaction: Queries,
  game: Omit<Tables['games'], 'rank_all' | 'rank_week'>,
): Promise<Acceptance> {
  const { player, time, date } = game;
  const rankings = PERIODS.map((period) => rankingOf(game, period, date));
  const held = await transaction
    .selectFrom('bests')
    .selectAll()
    .where('player', '=', player)
    .where('ranking', 'in', rankings)
    .execute();
  const bests = rankings.map(
    (ranking): Best =>
      held.find((best) => best.ranking === ranking && (best.time - time || best.date - date) <= 0) ?? {
        player,
        ranking,
        time,
        date,
        game: game.id,
      },
  );
  const ranks = await transaction
    .insertInto('games')
    .values({ ...game, rank_all: rankOf(bests[0]), rank_week: rankOf(bests[1]) })
    .returning(['rank_all as all', 'rank_week as week'])
    .executeTakeFirstOrThrow();
  await replaceBests(
    transaction,
    held.filter((best) => !bests.includes(best)),
    bests.filter((best) => !held.includes(best)),
  );
  return { time, ranks };
}

/** A game is a row of `deals` until it is accepted, and then one of `games`. */
export class Games {
  readonly #connection: Connection;
  readonly #queries: Queries;

  constructor(connection: Connection) {
    this.#connection = connection;
    this.#queries = connection.queries;
  }

  /** Notes the layout and the time. */
  async begin(player: string, order: DealOrder, { mines, grade }: Omit<Deal, 'id'>): Promise<Deal> {
    const id = newId();
    const date = this.#connection.now();
    await this.#queries
      .insertInto('deals')
      .values({ id, player, ...order, date, mines: JSON.stringify(mines), grade: grade ?? null })
      .execute();
    return { id, mines, grade };
  }

  findOpen(secret: string, id: string): Promise<OpenDeal | undefined> {
    return this.#queries
      .selectFrom('deals')
      .innerJoin('players', 'players.id', 'deals.player')
      .selectAll('deals')
      .select(this.#connection.now().as('now'))
      .where('deals.id', '=', id)
      .where('secret_hash', '=', hashOf(secret))
      .where('refusal', 'is', null)
      .executeTakeFirst();
  }

  answerTo(player: string, id: string): Promise<Answer | undefined> {
    return storedAnswer(this.#queries, player, id);
  }

  /** The first verdict stands, and any later one gets its answer. None if the game has gone meanwhile. */
  settle({ id, player, level, mode, now }: OpenDeal, verdict: Verdict): Promise<Answer | undefined> {
    const outcome =
      typeof verdict === 'string' ? verdict : { ...verdict, recording: pack(verdict.recording) };
    const isOpen = sql<boolean>`id = ${id} AND refusal IS NULL`;
    return this.#queries.transaction().execute(async (transaction) => {
      if (!(await lockPlayer(this.#connection, transaction, player))) return undefined;
      if (typeof outcome === 'string') {
        await transaction.updateTable('deals').set({ refusal: outcome }).where(isOpen).execute();
      } else if (await transaction.deleteFrom('deals').where(isOpen).returning('id').executeTakeFirst()) {
        return enter(transaction, { id, player, level, mode, date: now, ...outcome });
      }
      return storedAnswer(transaction, player, id);
    });
  }

  async replay(id: string): Promise<{ name: string; recording: StoredRecording } | undefined> {
    const game = await this.#queries
      .selectFrom('games')
      .innerJoin('players', 'players.id', 'games.player')
      .select(['name', 'recording'])
      .where('games.id', '=', id)
      .executeTakeFirst();
    return game && { ...game, recording: unpack(game.recording) };
  }

  /** The quickest first. */
  of(player: string, queries = this.#queries): Promise<GameLine[]> {
    const games = queries.selectFrom('games').select(LINE).where('player', '=', player);
    return games.orderBy('time').orderBy('date').orderBy('id').execute();
  }

  /** The player's next best takes the game's place in each ranking. False if there is no such game. */
  remove(id: string): Promise<boolean> {
    return this.#queries.transaction().execute(async (transaction) => {
      const found = await transaction
        .selectFrom('games')
        .select('player')
        .where('id', '=', id)
        .executeTakeFirst();
      if (!found || !(await lockPlayer(this.#connection, transaction, found.player))) return false;
      const { player } = found;
      await transaction.deleteFrom('games').where('id', '=', id).execute();
      const others = await this.of(player, transaction);
      const bests = transaction.selectFrom('bests').selectAll().where('player', '=', player);
      const old = await bests.where('game', '=', id).execute();
      const fresh = old.flatMap(({ ranking }) => {
        const next = others.find((game) =>
          PERIODS.some((period) => rankingOf(game, period, game.date) === ranking),
        );
        return next ? [{ player, ranking, time: next.time, date: next.date, game: next.id }] : [];
      });
      await replaceBests(transaction, old, fresh);
      return true;
    });
  }

  /** Forgets some abandoned games, and tells whether there may be more. */
  async expire(): Promise<boolean> {
    const abandoned = this.#queries
      .selectFrom('deals')
      .select('id')
      .where('refusal', 'is', null)
      .where('date', '<', sql<number>`(SELECT ${this.#connection.now()} - ${EXPIRY_MS})`)
      .limit(EXPIRY_BATCH);
    const gone = await this.#queries
      .deleteFrom('deals')
      .where('id', 'in', abandoned)
      .returning('id')
      .execute();
    return gone.length === EXPIRY_BATCH;
  }
}
