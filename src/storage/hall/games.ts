/**
 * The life of a game in the hall of fame. It is a row of `deals` from when it is dealt, and a row of `games` once it
 * is accepted. The queries that every game needs are batched across requests.
 */
import { sql } from 'kysely';
import type { StoredRecording } from '../../formats/native/recording.js';
import { type Deal, type NewGameRequest, PERIODS, type RefusalCode } from '../../protocol/schemas.js';
import type { Recording } from '../../replay/recording.js';
import { batchedLookup, inBatches } from './database/batching.js';
import type { HallConnection, Queries } from './database/connection.js';
import type { HallTables } from './database/schema.js';
import { type JudgedGame, readAnswer, type SubmissionAnswer, storeJudgedGames } from './judged-games.js';
import { packGame, unpackGame } from './packed-recording.js';
import { hashSecret, lockPlayers, newId } from './players.js';
import { trimDeals } from './quotas.js';
import { rankingKeyOf, updateBests } from './rankings.js';

/** A game that has not been submitted this long after its deal is abandoned. */
export const EXPIRY_MS = 3 * 3_600_000;

const EXPIRY_BATCH = 500;

/** A game that awaits its recording. `date` is when it was dealt, and `now` when it was looked up. */
export type OpenDeal = Readonly<Deal & NewGameRequest & { player: string; date: number; now: number }>;

/** The decision on a submitted game: why it is refused, or the time and the recording to rank. */
export type Ruling = RefusalCode | { readonly time: number; readonly recording: Recording };

const LISTED_COLUMNS = ['id', 'level', 'mode', 'time', 'date'] as const;

type ListedGame = Pick<HallTables['games'], (typeof LISTED_COLUMNS)[number]>;

export class GameRepository {
  readonly #connection: HallConnection;
  readonly #queries: Queries;

  /** Returns whether each deal was stored. It is not if its player has been removed meanwhile. */
  readonly #insertDeal = inBatches((deals: Omit<HallTables['deals'], 'date' | 'refusal'>[]) =>
    this.#queries.transaction().execute(async (transaction) => {
      const owners = deals.map(({ player }) => player);
      const players = await lockPlayers(this.#connection, transaction, owners);
      const date = this.#connection.now();
      const rows = deals.filter(({ player }) => players.includes(player)).map((deal) => ({ ...deal, date }));
      if (rows.length > 0) {
        await transaction.insertInto('deals').values(rows).execute();
        const newIds = rows.map(({ id }) => id);
        await trimDeals(transaction, players, newIds);
      }
      return owners.map((owner) => players.includes(owner));
    }),
  );

  readonly #findDeal = batchedLookup('id', (ids) =>
    this.#queries
      .selectFrom('deals')
      .innerJoin('players', 'players.id', 'deals.player')
      .selectAll('deals')
      .select(['secret_hash', this.#connection.now().as('now')])
      .where('deals.id', 'in', ids)
      .execute(),
  );

  readonly #storeJudged = inBatches((games: JudgedGame[]) => storeJudgedGames(this.#connection, games));

  constructor(connection: HallConnection) {
    this.#connection = connection;
    this.#queries = connection.queries;
  }

  /** Stores a deal with the current date. Returns null if the player has been removed. */
  async begin(player: string, request: NewGameRequest, deal: Omit<Deal, 'id'>): Promise<Deal | null> {
    const { mines, grade } = deal;
    const id = newId();
    const row = { id, player, ...request, mines: JSON.stringify(mines), grade: grade ?? null };
    return (await this.#insertDeal(row)) ? { id, mines, grade } : null;
  }

  /** Finds a deal that belongs to this secret and has not been judged. */
  async findOpen(secret: string, id: string): Promise<OpenDeal | undefined> {
    const row = await this.#findDeal(id);
    if (row?.secret_hash !== hashSecret(secret) || row.refusal !== null) return undefined;
    return { ...row, mines: JSON.parse(row.mines), grade: row.grade ?? undefined };
  }

  /** The answer that was given when the game was first submitted. */
  storedAnswer(player: string, id: string): Promise<SubmissionAnswer> {
    return readAnswer(this.#queries, player, id);
  }

  /** Stores the ruling on a game, unless it has one already. Resolves once that is durable. */
  finish({ id, player, level, mode, now }: OpenDeal, ruling: Ruling): Promise<SubmissionAnswer> {
    if (typeof ruling === 'string') return this.#storeJudged({ id, player, refusal: ruling });
    const recording = packGame(ruling.recording, ruling.time);
    return this.#storeJudged({ id, player, level, mode, date: now, time: ruling.time, recording });
  }

  async replay(id: string): Promise<{ name: string; recording: StoredRecording } | undefined> {
    const game = await this.#queries
      .selectFrom('games')
      .innerJoin('players', 'players.id', 'games.player')
      .select(['name', 'recording'])
      .where('games.id', '=', id)
      .executeTakeFirst();
    return game && { ...game, recording: unpackGame(game.recording) };
  }

  /** A player's accepted games, the quickest first. */
  listOf(player: string, queries = this.#queries): Promise<ListedGame[]> {
    const games = queries.selectFrom('games').select(LISTED_COLUMNS).where('player', '=', player);
    return games.orderBy('time').orderBy('date').orderBy('id').execute();
  }

  /** Removes a game, and puts the player's next best in its place in each ranking. False if there is no such game. */
  remove(id: string): Promise<boolean> {
    return this.#queries.transaction().execute(async (transaction) => {
      const [found] = await transaction.selectFrom('games').select('player').where('id', '=', id).execute();
      if (!found) return false;
      const { player } = found;
      await lockPlayers(this.#connection, transaction, [player]);
      await transaction.deleteFrom('games').where('id', '=', id).execute();
      const others = await this.listOf(player, transaction);
      const bests = transaction.selectFrom('bests').selectAll().where('player', '=', player);
      const removed = await bests.where('game', '=', id).execute();
      const added = removed.flatMap(({ ranking }) => {
        const next = others.find((game) =>
          PERIODS.some((period) => rankingKeyOf(game, period, game.date) === ranking),
        );
        return next ? [{ player, ranking, time: next.time, date: next.date, game: next.id }] : [];
      });
      await updateBests(transaction, { removed, added });
      return true;
    });
  }

  /** Deletes one batch of abandoned games, and returns whether there may be more. */
  async expire(): Promise<boolean> {
    const abandoned = this.#queries
      .selectFrom('deals')
      .select('id')
      .where('refusal', 'is', null)
      .where('date', '<', sql<number>`(SELECT ${this.#connection.now()} - ${EXPIRY_MS})`)
      .limit(EXPIRY_BATCH);
    const deletion = this.#queries.deleteFrom('deals').where('id', 'in', abandoned).returning('id');
    return (await deletion.execute()).length === EXPIRY_BATCH;
  }
}
