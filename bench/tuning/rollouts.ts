/** Plays games on from a guess, and takes as much luck out of the result as can be done without a bias. */
import type { Random } from '../../src/engine/random.js';
import type { Guess } from '../../src/solver/guessing/best-move.js';
import type { Simulator } from './simulator.js';

/** Positions with so few cells known come up again in other games, so their guesses are kept. */
const OPENING_CELLS = 16;
const MAX_KEPT = 2_000_000;

/** It is told how many cells were known where the rollout began. */
type Policy = (knownAtFirst: number) => Guess;

export class Rollouts {
  readonly #table: Simulator;
  readonly #policy: Policy;
  #knownAtFirst = 0;
  /** By position: the policy's guess, and what the game comes to on the layout that is on the table. */
  readonly #openings = new Map<number, Guess>();
  readonly #guesses = new Map<number, Guess>();
  readonly #worths = new Map<number, number>();

  constructor(table: Simulator, policy: Policy) {
    this.#table = table;
    this.#policy = policy;
  }

  /** What each guess comes to on each of so many layouts, which are drawn to fit the position. */
  sample(spots: readonly number[], layouts: number, random: Random): number[][] {
    const table = this.#table;
    const place = table.place();
    const safeties = spots.map((spot) => table.safetyOf(spot));
    this.#guesses.clear();
    this.#knownAtFirst = table.known;
    const rows = table.keeping(() =>
      Array.from({ length: layouts }, () => {
        table.draw(random);
        this.#worths.clear();
        return spots.map((spot) => {
          const worth = this.#after(spot);
          table.back(place);
          return worth;
        });
      }),
    );
    const survived = rows.flat().filter((worth) => worth !== null);
    const hope = survived.reduce((sum, worth) => sum + worth, 0) / (survived.length || 1);
    return rows.map((row) => row.map((worth, at) => safeties[at] * hope + (worth ?? hope) - hope));
  }

  /** Null for a mine. */
  #after(spot: number): number | null {
    if (this.#table.isMine(spot)) return null;
    return this.#table.open(spot) ? this.#worth() : 1;
  }

  #guess(): Guess {
    const table = this.#table;
    const guesses = table.known <= OPENING_CELLS ? this.#openings : this.#guesses;
    let guess = guesses.get(table.key);
    if (!guess) {
      const place = table.place();
      guess = this.#policy(this.#knownAtFirst);
      table.back(place);
      if (guesses.size < MAX_KEPT) guesses.set(table.key, guess);
    }
    return guess;
  }

  /**
   * A guess is credited with the risk that it ran and not the mine that it hit, and a solved endgame with its chance.
   * The mean is that of wins, whatever the hope is; a good one makes the variance far less.
   */
  #worth(): number {
    const table = this.#table;
    const { key } = table;
    let worth = this.#worths.get(key);
    if (worth !== undefined) return worth;
    const { spot, winProbability } = this.#guess();
    if (winProbability === null) {
      const hope = table.hope;
      worth = (table.safetyOf(spot) - 1) * hope + (this.#after(spot) ?? hope);
    } else worth = winProbability;
    this.#worths.set(key, worth);
    return worth;
  }
}
