/**
 * Stores the moves and the results of attempts, in batches. A recording must continue the one that is stored, and a
 * mine counts whichever recording it was in, so a player gains nothing by starting over. The first result of an attempt is final.
 */
import { createHash } from 'node:crypto';
import { makeEvents } from '../../../formats/native/event-text.js';
import type { StoredRecording } from '../../../formats/native/recording.js';
import type { AttemptScore } from '../../../protocol/contests.js';
import type { Deal, FailureCode, NewGameRequest, RefusalCode } from '../../../protocol/schemas.js';
import { type ContestRules, type Recording, withoutPointerMoves } from '../../../replay/recording.js';
import { batchedLookup, inBatches } from '../database/batching.js';
import type { HallConnection, Queries } from '../database/connection.js';
import type { HallTables } from '../database/schema.js';
import { packGame, unpackGame } from '../packed-recording.js';
import { hashSecret } from '../players.js';
import { boardFor, boardsOf } from './boards.js';
import { ENTRY_NAME, lockContests, stateOf } from './rows.js';
import { scoreOf } from './standings.js';

type AttemptRow = HallTables['attempts'];

/** An attempt as it was dealt. `date` is when it began, and `now` when it was looked up. */
export type DealtAttempt = Readonly<
  Deal & NewGameRequest & { contestId: string; contest: ContestRules; date: number; now: number }
>;

/** What the referee makes of a recording: why it is refused, or the score and the recording to keep. */
export type AttemptRuling = RefusalCode | PlayedAttempt;

/** `time` has no penalties yet. */
interface PlayedAttempt extends Omit<AttemptScore, 'id' | 'hits'> {
  readonly minesHit: readonly number[];
  readonly recording: Recording;
}

type Answer = AttemptScore | FailureCode;

interface Update {
  readonly attempt: DealtAttempt;
  /** Any `time` here has no penalties yet. */
  readonly columns: Partial<AttemptRow>;
  readonly minesHit: readonly number[];
  /** The text of the new recording's events, without pointer moves. A refusal has none. */
  readonly moves?: string;
}

/** All processes take turns at a contest's lock, so a busy contest keeps up only if its batches are few and large. */
const STORE_BATCHES = { spacingMs: 50, maxBatch: 128 };

const hashOf = (moves: string): string => createHash('sha256').update(moves).digest('base64url');

/** The columns of an attempt that has just begun. */
export const NO_MOVES = {
  result: 'unfinished',
  solved: 0,
  hits: 0,
  time: 0,
  refusal: null,
  moves: 0,
  moves_hash: hashOf(''),
  mines_hit: '[]',
  recording: null,
} as const;

const UPDATED_COLUMNS = Object.keys(NO_MOVES) as (keyof typeof NO_MOVES)[];

function answerOf(row: AttemptRow): Answer {
  return row.refusal ?? scoreOf(row);
}

/** Whether the update takes back a move. */
function diverges(row: AttemptRow, { moves }: Update): boolean {
  if (moves === undefined) return false;
  let end = 0;
  for (let count = 0; count < row.moves; count++) {
    end = moves.indexOf(';', end) + 1;
    if (end === 0) return true;
  }
  return hashOf(moves.slice(0, end)) !== row.moves_hash;
}

/** A device reports its moves again after a reload. Storing them would add the time since they were made. */
function isRepeat(row: AttemptRow, { columns }: Update): boolean {
  return columns.result === 'unfinished' && columns.moves === row.moves;
}

/** The row with these columns, and with a penalty for every mine that it or the update knows of. */
function updated(row: AttemptRow, columns: Partial<AttemptRow>, { attempt, minesHit }: Update): AttemptRow {
  const { penalty = 0 } = attempt.contest;
  const cells = [...new Set([...JSON.parse(row.mines_hit), ...minesHit])];
  // A row from version 3 of the schema has a count of its mines, but not their cells.
  const hits = Math.max(row.hits, cells.length);
  const timeWithoutPenalties = columns.time ?? row.time - row.hits * penalty;
  return {
    ...row,
    ...columns,
    mines_hit: JSON.stringify(cells),
    hits,
    time: timeWithoutPenalties + hits * penalty,
  };
}

async function storeAll(
  connection: HallConnection,
  transaction: Queries,
  updates: Update[],
): Promise<Answer[]> {
  const contestIds = updates.map(({ attempt }) => attempt.contestId);
  const contests = await lockContests(connection, transaction, contestIds);
  const ids = updates.map(({ attempt }) => attempt.id);
  const stored = await withEntries(transaction)
    .selectAll('attempts')
    .select('removed')
    .where('attempts.id', 'in', ids)
    .execute();
  const changed = new Map<string, AttemptRow>();
  const answers = updates.map((update): Answer => {
    const { id, contestId, now } = update.attempt;
    const [found, contest] = [stored.find((row) => row.id === id), contests.get(contestId)];
    if (!found || !contest) return 'not-found';
    const { removed, ...original } = found;
    const row = changed.get(id) ?? original;
    if (removed) return 'removed';
    if (row.result !== 'unfinished') return answerOf(row);
    if (stateOf(contest, now) === 'closed') return 'closed';
    const store = (columns: Partial<AttemptRow>): Answer => {
      const next = updated(row, columns, update);
      changed.set(id, next);
      return answerOf(next);
    };
    if (!diverges(row, update)) return store(isRepeat(row, update) ? {} : update.columns);
    // The moves are refused, but the player has seen their mines.
    if (update.columns.result === 'lost') return store({ result: 'lost' });
    store({});
    return 'diverged';
  });
  // Every row exists. An upsert is the one statement that both databases have for updating many rows differently.
  if (changed.size > 0)
    await transaction
      .insertInto('attempts')
      .values([...changed.values()])
      .onConflict((conflict) =>
        conflict
          .column('id')
          .doUpdateSet(({ ref }) =>
            Object.fromEntries(UPDATED_COLUMNS.map((column) => [column, ref(`excluded.${column}`)])),
          ),
      )
      .execute();
  return answers;
}

function withEntries(queries: Queries) {
  return queries
    .selectFrom('attempts')
    .innerJoin('entries', (join) =>
      join.onRef('entries.contest', '=', 'attempts.contest').onRef('entries.player', '=', 'attempts.player'),
    );
}

export class AttemptRepository {
  readonly #connection: HallConnection;

  readonly #find = batchedLookup('id', (ids) =>
    this.#selectAttempts()
      .select(['attempts.id', 'attempts.contest', 'attempts.date', 'board', 'symmetries', 'secret_hash'])
      .select(['level', 'penalty', 'layouts'])
      .where('attempts.id', 'in', ids)
      .execute(),
  );

  readonly #store = inBatches(
    (updates: Update[]) =>
      this.#connection.queries
        .transaction()
        .execute((transaction) => storeAll(this.#connection, transaction, updates)),
    STORE_BATCHES,
  );

  constructor(connection: HallConnection) {
    this.#connection = connection;
  }

  /** Finds an attempt that belongs to this secret, whether it has ended or not. */
  async find(secret: string, id: string): Promise<DealtAttempt | undefined> {
    const row = await this.#find(id);
    if (row?.secret_hash !== hashSecret(secret)) return undefined;
    const { level, penalty, date, now } = row;
    const { mines, start, grade } = boardFor(level, boardsOf(row), row.board, row.symmetries);
    const contest = penalty === null ? {} : { penalty };
    return { id, level, mode: 'no-guess', mines, start, grade, contestId: row.contest, contest, date, now };
  }

  /** Resolves once the ruling is durable. A refusal ends the attempt, with the score that it had. */
  store(attempt: DealtAttempt, ruling: AttemptRuling): Promise<Answer> {
    if (typeof ruling === 'string')
      return this.#store({ attempt, columns: { result: 'gave-up', refusal: ruling }, minesHit: [] });
    const { recording, minesHit, ...score } = ruling;
    const events = withoutPointerMoves(recording.events);
    const moves = makeEvents(events);
    const packed = packGame(recording, attempt.now - attempt.date);
    const columns = { ...score, moves: events.length, moves_hash: hashOf(moves), recording: packed };
    return this.#store({ attempt, columns, minesHit, moves });
  }

  /** A recording shows the board, so there is none to be had until the contest is closed. */
  async replay(id: string): Promise<{ name: string; recording: StoredRecording } | undefined> {
    const game = await this.#selectAttempts()
      .select([ENTRY_NAME, 'recording', 'opens', 'closes'])
      .where('attempts.id', '=', id)
      .where('removed', '=', 0)
      .executeTakeFirst();
    if (!game?.recording || stateOf(game, game.now) !== 'closed') return undefined;
    return { name: game.name, recording: unpackGame(game.recording) };
  }

  #selectAttempts() {
    return withEntries(this.#connection.queries)
      .innerJoin('contests', 'contests.id', 'attempts.contest')
      .innerJoin('players', 'players.id', 'attempts.player')
      .select(this.#connection.now().as('now'));
  }
}
