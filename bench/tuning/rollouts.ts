/**
 * Monte Carlo rollouts: values a guess by playing games on from it. Two methods cut the variance without adding bias.
 * All the guesses are played on the same layouts (common random numbers), and each guess along the way is charged
 * the risk that it ran instead of the mine that it hit (a control variate).
 */
import type { Random } from '../../src/engine/random.js';
import { limitsOf } from '../../src/solver/effort.js';
import { chooseGuess, type Guess } from '../../src/solver/guessing/best-move.js';
import type { PaddedIndex } from '../../src/solver/padded-grid.js';
import type { Simulator } from './simulator.js';
import { centred, meanOf, sumOf } from './statistics.js';

/** Positions with this few known cells come up again in other games, so their guesses are cached for good. */
const MAX_OPENING_CELLS = 16;
const MAX_CACHED = 2_000_000;

const NEAR_LIMITS = { ...limitsOf('normal'), endgameLayouts: 60, endgameBudget: 100_000 };
const FAR_LIMITS = { ...NEAR_LIMITS, lookaheadBudget: 0 };

/** Chooses a rollout's next guess, given how many cells were known where the rollout began. */
type Policy = (simulator: Simulator, knownAtStart: number) => Guess;

/** Guesses as effort `normal` does, with smaller endgames. Long after an early guess, it takes the safest cell. */
const quickPolicy: Policy = ({ solver, knownCells }, knownAtStart) =>
  chooseGuess(solver, knownAtStart < 50 && knownCells > 150 ? FAR_LIMITS : NEAR_LIMITS);

export interface RolloutResult {
  /** Each guess's chance to win. */
  readonly values: readonly number[];
  /** The sampling variance of a value, relative to the other values. */
  readonly noise: number;
}

export class Rollouts {
  readonly #simulator: Simulator;
  readonly #policy: Policy;
  #knownAtStart = 0;
  /** By the position's hash: the policy's guess, and the game's value on the present layout. */
  readonly #openingGuesses = new Map<number, Guess>();
  readonly #laterGuesses = new Map<number, Guess>();
  readonly #values = new Map<number, number>();

  constructor(simulator: Simulator, policy = quickPolicy) {
    this.#simulator = simulator;
    this.#policy = policy;
  }

  /** Plays each guess on this many layouts, which are drawn to fit the simulator's position. */
  run(guesses: readonly PaddedIndex[], layouts: number, random: Random): RolloutResult {
    const simulator = this.#simulator;
    const safeties = guesses.map((index) => simulator.safetyOf(index));
    this.#laterGuesses.clear();
    this.#knownAtStart = simulator.knownCells;
    const played = simulator.keepingLayout(() =>
      Array.from({ length: layouts }, () => {
        simulator.redrawLayout(random);
        this.#values.clear();
        return guesses.map((index) => simulator.keepingPosition(() => this.#valueAfter(index)));
      }),
    );
    const survived = played.flat().filter((value) => value !== null);
    const baseline = sumOf(survived) / (survived.length || 1);
    const rows = played.map((row) =>
      row.map((value, at) => safeties[at] * baseline + (value ?? baseline) - baseline),
    );
    const values = guesses.map((_, at) => meanOf(rows.map((row) => row[at])));
    const errors = rows.flatMap((row) => centred(row.map((value, at) => value - values[at])));
    const noise = sumOf(errors.map((error) => error ** 2)) / (values.length - 1) / (layouts - 1) / layouts;
    return { values, noise };
  }

  /** The game's value after a guess, or null if it hits a mine. */
  #valueAfter(index: PaddedIndex): number | null {
    if (this.#simulator.isMine(index)) return null;
    return this.#simulator.playToNextGuess(index) ? this.#value() : 1;
  }

  #guess(): Guess {
    const simulator = this.#simulator;
    const cache = simulator.knownCells <= MAX_OPENING_CELLS ? this.#openingGuesses : this.#laterGuesses;
    const guess =
      cache.get(simulator.hash) ??
      simulator.keepingPosition(() => this.#policy(simulator, this.#knownAtStart));
    if (cache.size < MAX_CACHED) cache.set(simulator.hash, guess);
    return guess;
  }

  /** The game's value from here on. Its mean over layouts is the chance to win, whatever the baseline is. */
  #value(): number {
    const simulator = this.#simulator;
    const { hash } = simulator;
    let value = this.#values.get(hash);
    if (value !== undefined) return value;
    const { index, winProbability } = this.#guess();
    const baseline = this.#roughWinChance();
    value =
      winProbability ?? (simulator.safetyOf(index) - 1) * baseline + (this.#valueAfter(index) ?? baseline);
    this.#values.set(hash, value);
    return value;
  }

  /** Roughly, the chance to win once the next guess has been survived. The closer it is, the lower the variance. */
  #roughWinChance(): number {
    const { match, knownCells } = this.#simulator;
    const { width, height, mines } = match.board;
    const atStart = Math.exp(-11 * mines * (mines / (width * height)) ** 4.5);
    return atStart + (1 - atStart) * 0.4 * (1 - Math.exp(-knownCells / 90));
  }
}
