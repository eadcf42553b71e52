/**
 * The results of `demine bench` so far. With `--resume` they are also kept in a file of JSON lines: a heading that
 * names the run, then a line for each batch.
 */
import { appendFileSync, existsSync, readFileSync } from 'node:fs';
import * as v from 'valibot';
import { DemineError, invalidOption } from '../../../engine/errors/error.js';
import { Count } from '../../../formats/native/schema.js';
import { COMMAND_ERRORS } from '../../../i18n/en/errors/command.js';
import { causeOf } from '../../platform/files.js';
import type { Batch, BatchResult, BenchJob } from './batch.js';
import type { LossKind } from './losses.js';
import type { TimedBatchResult } from './pool.js';

const VERSION = 1;

/** About this many of a file's games are played again, to tell whether this solver played them. */
const SAMPLE_GAMES = 2000;

const BatchLine = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({
    first: Count,
    wins: v.pipe(v.string(), v.regex(/^[01]+$/)),
    start: Count,
    hash: Count,
    slowestMove: v.number(),
    cpuMs: v.number(),
  }),
);

type StoredBatch = v.InferOutput<typeof BatchLine>;

export class Tally {
  /** Holds 1 for each game that was won. */
  readonly wins: Uint8Array;
  readonly starts = new Set<number>();
  played = 0;
  /** A hash of every cell that was opened. It is a sum, so the order of the batches does not matter. */
  hash = 0;
  slowestMoveMs = 0;
  cpuMs = 0;
  /** The file does not keep these three, so they count only the games of this run. */
  answers = 0;
  answerMs = 0;
  readonly losses: Record<LossKind, number> = {
    provableMine: 0,
    needlessGuess: 0,
    forcedGuess: 0,
    undecided: 0,
  };

  readonly #playedGames: Uint8Array;
  readonly #file: string | undefined;
  /** The batches so far, by their first game. */
  readonly #batches = new Map<number, Batch & { hash: number }>();

  constructor({ match, effort }: BenchJob, games: number, file?: string) {
    this.wins = new Uint8Array(games);
    this.#playedGames = new Uint8Array(games);
    this.#file = file;
    if (file === undefined) return;
    const heading = JSON.stringify({ demineBench: VERSION, ...match, effort, games });
    const text = this.#withFileErrors(() => (existsSync(file) ? readFileSync(file, 'utf8') : ''));
    const [first, ...lines] = text.trim().split(/\s*\n/);
    if (first === '') this.#appendLine(heading);
    else if (first !== heading) invalidOption(COMMAND_ERRORS.otherRun(file));
    for (const line of lines) {
      // The games of a line that was cut short are played again.
      const { success, output } = v.safeParse(BatchLine, line);
      if (success) this.#addToTotals(output);
    }
  }

  /** Yields the games still to play, in batches of up to this size. */
  *missing(size: number): Generator<Batch, void> {
    for (let first = this.#playedGames.indexOf(0); first >= 0; ) {
      const next = this.#playedGames.subarray(first, first + size);
      const count = next.includes(1) ? next.indexOf(1) : next.length;
      yield { first, count };
      first = this.#playedGames.indexOf(0, first + count);
    }
  }

  /** Picks evenly spaced batches, from the first that was played to the last. */
  sample(): Batch[] {
    const step = Math.ceil(this.played / SAMPLE_GAMES);
    return [...this.#batches.values()].filter((_, at, all) => at % step === 0 || at === all.length - 1);
  }

  /** Throws unless a batch that was played again went as it did before, cell for cell. */
  verify({ first, hash }: BatchResult): void {
    if (this.#batches.get(first)?.hash === hash) return;
    const wins = this.wins.reduce((sum, won) => sum + won, 0);
    invalidOption(COMMAND_ERRORS.otherSolver(String(this.#file), wins, this.played));
  }

  add({ first, wins, starts, answers, answerMs, losses, ...rest }: TimedBatchResult): void {
    // The file keeps one start for a batch, since only Demine's own games are resumed, and they all start alike.
    const stored = { first, wins, start: starts[0], ...rest };
    for (const start of starts) this.starts.add(start);
    this.answers += answers;
    this.answerMs += answerMs;
    for (const { kind } of losses) this.losses[kind]++;
    this.#addToTotals(stored);
    this.#appendLine(JSON.stringify(stored));
  }

  /** No game counts twice, even if two runs have shared the file. */
  #addToTotals({ first, wins, start, hash, slowestMove, cpuMs }: StoredBatch): void {
    const games = this.#playedGames.subarray(first, first + wins.length);
    if (games.length < wins.length || games.includes(1)) return;
    games.fill(1);
    this.#batches.set(first, { first, count: wins.length, hash });
    this.wins.set(Array.from(wins, Number), first);
    this.starts.add(start);
    this.played += wins.length;
    this.hash = (this.hash + hash) >>> 0;
    this.slowestMoveMs = Math.max(this.slowestMoveMs, slowestMove);
    this.cpuMs += cpuMs;
  }

  /** The line break comes first, so that a line never joins one that was cut short. */
  #appendLine(line: string): void {
    const file = this.#file;
    if (file !== undefined) this.#withFileErrors(() => appendFileSync(file, `\n${line}`));
  }

  #withFileErrors<Result>(work: () => Result): Result {
    try {
      return work();
    } catch (error) {
      throw new DemineError('cannot-write', COMMAND_ERRORS.cannotUse(String(this.#file), causeOf(error)));
    }
  }
}
