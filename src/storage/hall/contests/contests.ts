/** Makes, changes, reads and removes contests. Methods return the code of a refusal, and never throw it. */
import { randomInt } from 'node:crypto';
import {
  CONTEST_LIMITS,
  type Contest,
  type ContestChange,
  type ContestList,
  type ContestSummary,
  type NewContest,
} from '../../../protocol/contests.js';
import type { FailureCode } from '../../../protocol/schemas.js';
import { inBatches } from '../database/batching.js';
import { type HallConnection, inSnapshot, type Queries, readClock } from '../database/connection.js';
import { checkPublicName } from '../names.js';
import { hashSecret, lockPlayers } from '../players.js';
import type { ContestBoard } from './boards.js';
import { type ContestRow, lockContests, summaryOf } from './rows.js';
import { columnsAfter, isValidSchedule } from './schedule.js';
import { readStandings, type Standings } from './standings.js';

/** An id may be typed from a projector. It has no characters that look alike, and no vowels to spell a word with. */
const ID_CHARACTERS = 'bcdfghjkmnpqrstvwxz23456789';
const ID_LENGTH = 8;

/** When many screens watch, a process reads the standings at most this often. */
const READ_SPACING_MS = 100;

const MAX_LISTED = 200;

const SUMMARY_COLUMNS = [
  'id',
  'organiser',
  'name',
  'level',
  'opens',
  'closes',
  'penalty',
  'locked',
  'boards',
] as const;

/** A contest as its host sees it. `organiser` is null if that name has been deleted. */
export type HostedContest = Omit<ContestSummary, 'isOrganiser'> & {
  organiser: string | null;
  players: number;
};

function newContestId(): string {
  return Array.from({ length: ID_LENGTH }, () => ID_CHARACTERS[randomInt(ID_CHARACTERS.length)]).join('');
}

async function setLockedNames(transaction: Queries, contest: string, locks: boolean): Promise<void> {
  await transaction
    .updateTable('entries')
    .set(({ selectFrom }) => ({
      locked_name: locks ? selectFrom('players').select('name').whereRef('id', '=', 'player') : null,
    }))
    .where('contest', '=', contest)
    .execute();
}

export class ContestRepository {
  readonly #connection: HallConnection;

  /** Each caller gets a read that began after its call, so it sees every change that has been acknowledged. */
  readonly #readStandings = inBatches(
    (ids: string[]) =>
      inSnapshot(this.#connection, async (snapshot) => {
        const read = new Map<string, Standings | null>();
        for (const id of new Set(ids)) read.set(id, await readStandings(this.#connection, snapshot, id));
        return ids.map((id) => read.get(id));
      }),
    { spacingMs: READ_SPACING_MS, maxBatch: Infinity },
  );

  constructor(connection: HallConnection) {
    this.#connection = connection;
  }

  /** Throws if the name is not allowed. */
  create(
    organiser: string,
    request: NewContest,
    boards: ContestBoard[],
  ): Promise<{ id: string } | FailureCode> {
    const name = checkPublicName(request.name, CONTEST_LIMITS.nameLength);
    return this.#connection.queries.transaction().execute(async (transaction) => {
      if ((await lockPlayers(this.#connection, transaction, [organiser])).length === 0)
        return 'unknown-secret';
      const now = await readClock(this.#connection, transaction);
      const { level, opens = now, closes, penalty = null } = request;
      if (!isValidSchedule({ opens, closes }, now)) return 'invalid-dates';
      const own = await transaction
        .selectFrom('contests')
        .select('id')
        .where('organiser', '=', organiser)
        .execute();
      if (own.length >= CONTEST_LIMITS.perOrganiser) return 'too-many-contests';
      const layouts = JSON.stringify(boards);
      const row = { organiser, name, level, opens, closes, penalty, boards: boards.length, layouts };
      const inserting = transaction.insertInto('contests').values({ id: newContestId(), locked: 0, ...row });
      return inserting.returning('id').executeTakeFirstOrThrow();
    });
  }

  /** The contest as the owner of `secret` may see it, with the first `top` lines of its standings. */
  async view(id: string, { secret, top }: { secret: string; top?: number }): Promise<Contest | undefined> {
    return (await this.#readStandings(id))?.viewFor(secret && hashSecret(secret), top);
  }

  /** The contests that a player has made or is in, the latest first. With no player it gives only the time. */
  listOf(player = ''): Promise<ContestList> {
    return inSnapshot(this.#connection, async (snapshot) => {
      const now = await readClock(this.#connection, snapshot);
      const entered = snapshot
        .selectFrom('entries')
        .select('contest')
        .where((entry) => entry.and({ player, removed: 0 }));
      const rows = await snapshot
        .selectFrom('contests')
        .select(SUMMARY_COLUMNS)
        .where((contest) => contest.or([contest('organiser', '=', player), contest('id', 'in', entered)]))
        .orderBy('closes', 'desc')
        .limit(MAX_LISTED)
        .execute();
      return {
        now,
        contests: rows.map((row) => ({ ...summaryOf(row, now), isOrganiser: row.organiser === player })),
      };
    });
  }

  /** Every contest, for the host, the latest first. */
  listAll(): Promise<HostedContest[]> {
    return inSnapshot(this.#connection, async (snapshot) => {
      const now = await readClock(this.#connection, snapshot);
      const rows = await snapshot
        .selectFrom('contests')
        .select(SUMMARY_COLUMNS)
        .select(({ selectFrom, fn }) => [
          selectFrom('players').select('players.name').whereRef('players.id', '=', 'organiser').as('madeBy'),
          selectFrom('entries')
            .select(fn.countAll<number>().as('count'))
            .whereRef('contest', '=', 'contests.id')
            .where('removed', '=', 0)
            .as('players'),
        ])
        .orderBy('closes', 'desc')
        .execute();
      return rows.map((row) => ({
        ...summaryOf(row, now),
        organiser: row.madeBy,
        players: row.players ?? 0,
      }));
    });
  }

  /** A player who is removed keeps their entry and attempts, out of sight, so that they cannot enter again. */
  change(id: string, caller: string, change: ContestChange): Promise<FailureCode | undefined> {
    return this.#asOrganiser(id, caller, async (transaction, contest) => {
      if (change.action === 'remove') {
        const entry = { contest: id, player: change.player };
        await transaction
          .updateTable('entries')
          .set({ removed: 1 })
          .where((row) => row.and(entry))
          .execute();
        return undefined;
      }
      const columns = columnsAfter(contest, change, await readClock(this.#connection, transaction));
      if (typeof columns === 'string') return columns;
      await transaction.updateTable('contests').set(columns).where('id', '=', id).execute();
      if (columns.locked !== undefined && columns.locked !== contest.locked)
        await setLockedNames(transaction, id, columns.locked === 1);
      return undefined;
    });
  }

  /** Removes a contest with its entries and attempts. The `caller` is its organiser, or null for the host. */
  remove(id: string, caller: string | null): Promise<FailureCode | undefined> {
    return this.#asOrganiser(id, caller, async (transaction) => {
      await transaction.deleteFrom('attempts').where('contest', '=', id).execute();
      await transaction.deleteFrom('entries').where('contest', '=', id).execute();
      await transaction.deleteFrom('contests').where('id', '=', id).execute();
      return undefined;
    });
  }

  #asOrganiser(
    id: string,
    caller: string | null,
    work: (transaction: Queries, contest: ContestRow) => Promise<FailureCode | undefined>,
  ): Promise<FailureCode | undefined> {
    return this.#connection.queries.transaction().execute(async (transaction) => {
      const contest = (await lockContests(this.#connection, transaction, [id])).get(id);
      if (!contest) return 'no-contest';
      return caller === null || caller === contest.organiser ? work(transaction, contest) : 'not-organiser';
    });
  }
}
