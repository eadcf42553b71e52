import { sql } from 'kysely';
import type { StoredRecording } from '../../formats/native/recording.js';
import { type Deal, type NewGameRequest, PERIODS, type RefusalCode } from '../../protocol/schemas.js';
import type { Recording } from '../../replay/recording.js';
import { inBatches, SPACING_MS } from './database/batching.js';
import type { HallConnection, Queries } from './database/connection.js';
import type { HallTables } from './database/schema.js';
import { type JudgedGame, type SubmissionAnswer, storedAnswer, storeJudgedGames } from './judged-games.js';
import { packWin, unpackRecording } from './packed-recording.js';
import { hashSecret, lockPlayers, newId } from './players.js';
import { trimDeals } from './quotas.js';
import { rankingKeyOf, replaceBests } from './rankings.js';

/** A game that has not been sent in this long after its deal is abandoned. */
export const EXPIRY_MS = 3 * 3_600_000;

const EXPIRY_BATCH = 500;

/** A game that awaits its recording. `now` is when it was looked up. */
export type OpenDeal = Readonly<HallTables['deals'] & { now: number }>;

export type Ruling = RefusalCode | { readonly time: number; readonly recording: Recording };

export type ListedGame = Pick<HallTables['games'], 'id' | 'level' | 'mode' | 'time' | 'date'>;

const LINE = ['id', 'level', 'mode', 'time', 'date'] as const;

/** A game is a row of `deals` until it is accepted, and then one of `games`. */
export class GameRepository {
  readonly #connection: HallConnection;
  readonly #queries: Queries;

  /** Tells of each deal whether it was stored, which it is not if its player has left meanwhile. */
  readonly #insert = inBatches((deals: Omit<HallTables['deals'], 'date' | 'refusal'>[]) =>
    this.#queries.transaction().execute(async (transaction) => {
      const players = await lockPlayers(
        this.#connection,
        transaction,
        deals.map(({ player }) => player),
      );
      const date = this.#connection.now();
      const rows = deals.filter(({ player }) => players.includes(player)).map((deal) => ({ ...deal, date }));
      if (rows.length > 0) {
        await transaction.insertInto('deals').values(rows).execute();
        await trimDeals(
          transaction,
          players,
          rows.map(({ id }) => id),
        );
      }
      return deals.map(({ player }) => players.includes(player));
    }),
  );

  readonly #find = inBatches(async (ids: string[]) => {
    const found = await this.#queries
      .selectFrom('deals')
      .innerJoin('players', 'players.id', 'deals.player')
      .selectAll('deals')
      .select(['secret_hash', this.#connection.now().as('now')])
      .where('deals.id', 'in', ids)
      .execute();
    return ids.map((id) => found.find((deal) => deal.id === id));
  }, SPACING_MS);

  readonly #settle = inBatches((settlements: JudgedGame[]) =>
    storeJudgedGames(this.#connection, settlements),
  );

  constructor(connection: HallConnection) {
    this.#connection = connection;
    this.#queries = connection.queries;
  }

  /** Notes the layout and the time. Null if the player has left. */
  async begin(
    player: string,
    order: NewGameRequest,
    { mines, grade }: Omit<Deal, 'id'>,
  ): Promise<Deal | null> {
    const id = newId();
    const deal = { id, player, ...order, mines: JSON.stringify(mines), grade: grade ?? null };
    return (await this.#insert(deal)) ? { id, mines, grade } : null;
  }

  async findOpen(secret: string, id: string): Promise<OpenDeal | undefined> {
    const deal = await this.#find(id);
    return deal?.secret_hash === hashSecret(secret) && deal.refusal === null ? deal : undefined;
  }

  storedAnswer(player: string, id: string): Promise<SubmissionAnswer | undefined> {
    return storedAnswer(this.#queries, player, id);
  }

  /** Resolves once it is durable. */
  finish({ id, player, level, mode, now }: OpenDeal, verdict: Ruling): Promise<SubmissionAnswer | undefined> {
    if (typeof verdict === 'string') return this.#settle({ id, player, refusal: verdict });
    const { time, recording } = verdict;
    return this.#settle({ id, player, level, mode, date: now, time, recording: packWin(recording, time) });
  }

  async replay(id: string): Promise<{ name: string; recording: StoredRecording } | undefined> {
    const game = await this.#queries
      .selectFrom('games')
      .innerJoin('players', 'players.id', 'games.player')
      .select(['name', 'recording'])
      .where('games.id', '=', id)
      .executeTakeFirst();
    return game && { ...game, recording: unpackRecording(game.recording) };
  }

  /** The quickest first. */
  listOf(player: string, queries = this.#queries): Promise<ListedGame[]> {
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
      if (!found) return false;
      const { player } = found;
      await lockPlayers(this.#connection, transaction, [player]);
      await transaction.deleteFrom('games').where('id', '=', id).execute();
      const others = await this.listOf(player, transaction);
      const bests = transaction.selectFrom('bests').selectAll().where('player', '=', player);
      const old = await bests.where('game', '=', id).execute();
      const fresh = old.flatMap(({ ranking }) => {
        const next = others.find((game) =>
          PERIODS.some((period) => rankingKeyOf(game, period, game.date) === ranking),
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
