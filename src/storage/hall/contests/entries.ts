/**
 * Enters players in contests, and begins their attempts. A whole room asks in the same second, so the requests are
 * batched. Asking twice changes nothing, and gets the same answer.
 */
import { type AttemptDeal, CONTEST_LIMITS } from '../../../protocol/contests.js';
import type { FailureCode } from '../../../protocol/schemas.js';
import { inBatches } from '../database/batching.js';
import { type HallConnection, type Queries, readClock } from '../database/connection.js';
import type { HallTables } from '../database/schema.js';
import { unpackGame } from '../packed-recording.js';
import { lockPlayers, newId } from '../players.js';
import { NO_MOVES } from './attempts.js';
import { boardFor, boardsOf, drawSymmetries } from './boards.js';
import { type ContestRow, isOver, lockContests } from './rows.js';

type EntryRow = HallTables['entries'];
type AttemptRow = HallTables['attempts'];

interface Request {
  readonly contest: string;
  readonly player: string;
  /** The board to begin, from 1. Without it, the player only enters. */
  readonly board?: number;
}

type Answer = AttemptDeal | FailureCode | undefined;

/** The rows that a batch of requests reads, with those that it adds, so that each request sees the earlier ones. */
class Batch {
  readonly newEntries: EntryRow[] = [];
  readonly newAttempts: AttemptRow[] = [];

  readonly #entries: EntryRow[];
  readonly #attempts: AttemptRow[];
  readonly #now: number;

  constructor(entries: EntryRow[], attempts: AttemptRow[], now: number) {
    this.#entries = entries;
    this.#attempts = attempts;
    this.#now = now;
  }

  answer(contest: ContestRow, { player, board }: Request): Answer {
    if (board !== undefined && board > contest.boards) return 'not-found';
    if (board !== undefined && this.#now < contest.opens) return 'not-open';
    const entry = this.#entryOf(contest, player);
    if (typeof entry === 'string') return entry;
    if (board === undefined) return undefined;
    const attempt = this.#attemptAt(contest, player, board);
    if (!attempt) return 'closed';
    const { mines, start, grade } = boardFor(contest.level, boardsOf(contest), board, entry.symmetries);
    const recording = attempt.recording ? unpackGame(attempt.recording) : undefined;
    return { id: attempt.id, mines, start, grade, elapsed: Math.max(0, this.#now - attempt.date), recording };
  }

  #entryOf(contest: ContestRow, player: string): EntryRow | FailureCode {
    const entries = [...this.#entries, ...this.newEntries].filter((entry) => entry.contest === contest.id);
    const own = entries.find((entry) => entry.player === player);
    if (own) return own.removed ? 'removed' : own;
    if (isOver(contest, this.#now)) return 'closed';
    if (contest.locked) return 'locked';
    if (entries.filter(({ removed }) => !removed).length >= CONTEST_LIMITS.players) return 'full';
    const symmetries = drawSymmetries(contest);
    const entry = {
      contest: contest.id,
      player,
      date: this.#now,
      removed: 0,
      symmetries,
      locked_name: null,
    } as const;
    this.newEntries.push(entry);
    return entry;
  }

  /** Undefined if it is too late to begin one. */
  #attemptAt(contest: ContestRow, player: string, board: number): AttemptRow | undefined {
    const begun = [...this.#attempts, ...this.newAttempts].find(
      (attempt) => attempt.contest === contest.id && attempt.player === player && attempt.board === board,
    );
    if (begun || isOver(contest, this.#now)) return begun;
    const attempt = { id: newId(), contest: contest.id, player, board, date: this.#now, ...NO_MOVES };
    this.newAttempts.push(attempt);
    return attempt;
  }
}

async function answerAll(
  connection: HallConnection,
  transaction: Queries,
  requests: Request[],
): Promise<Answer[]> {
  const askers = requests.map(({ player }) => player);
  const ids = [...new Set(requests.map(({ contest }) => contest))];
  const players = await lockPlayers(connection, transaction, askers);
  const contests = await lockContests(connection, transaction, ids);
  const batch = new Batch(
    await transaction.selectFrom('entries').selectAll().where('contest', 'in', ids).execute(),
    await transaction
      .selectFrom('attempts')
      .selectAll()
      .where('contest', 'in', ids)
      .where('player', 'in', askers)
      .execute(),
    await readClock(connection, transaction),
  );
  const answers = requests.map((request): Answer => {
    const contest = contests.get(request.contest);
    if (!players.includes(request.player)) return 'unknown-secret';
    return contest ? batch.answer(contest, request) : 'no-contest';
  });
  if (batch.newEntries.length > 0) await transaction.insertInto('entries').values(batch.newEntries).execute();
  if (batch.newAttempts.length > 0)
    await transaction.insertInto('attempts').values(batch.newAttempts).execute();
  return answers;
}

export class EntryRepository {
  readonly #ask: (request: Request) => Promise<Answer>;

  constructor(connection: HallConnection) {
    this.#ask = inBatches((requests) =>
      connection.queries.transaction().execute((transaction) => answerAll(connection, transaction, requests)),
    );
  }

  /** Resolves to the code of a refusal, or to undefined once the player is in. */
  enter(contest: string, player: string): Promise<FailureCode | undefined> {
    return this.#ask({ contest, player }) as Promise<FailureCode | undefined>;
  }

  /** Begins the player's one attempt at a board, or finds it again. A newcomer is entered first. */
  begin(contest: string, player: string, board: number): Promise<AttemptDeal | FailureCode> {
    return this.#ask({ contest, player, board }) as Promise<AttemptDeal | FailureCode>;
  }
}
