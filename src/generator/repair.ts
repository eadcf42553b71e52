/**
 * Mends a layout while it is being swept. Where logic is stuck, one clue's unknown cells are emptied or
 * filled. That never spoils a step of one or two clues already made, so the sweep goes straight on.
 * Emptying and filling take turns so as to keep the mine total, and so no mines are pushed ahead of the
 * sweep to pile up. The few mines over or under at the end are settled at random, for the next pass.
 */
import type { Random } from '../engine/random.js';
import type { Grade } from '../engine/rules.js';
import { MINED, NONE, OPEN, UNKNOWN } from '../solver/deduction/knowledge.js';
import type { LogicPlayer } from './logic-player.js';

/** How many stuck clues are compared, to find a small change. */
const CHOICES = 4;

/** How many walls one pass may break, beyond which the trail would have no room. */
const MAX_WALLS = 32;

export class Repair {
  /** How many times the layout was changed. */
  changes = 0;

  readonly #sweep: LogicPlayer;
  readonly #random: Random;
  /** Clues that were active when they were listed. */
  readonly #clues: number[] = [];
  #listed = 0;
  /** Mines added, less those taken away. */
  #surplus = 0;

  constructor(sweep: LogicPlayer, random: Random) {
    this.#sweep = sweep;
    this.#random = random;
  }

  /** Sweeps from the start once. `free` are the cells that may hold a mine. Yields now and then. */
  *pass(start: number, hardest: Grade, free: Int32Array): Generator<void> {
    const sweep = this.#sweep;
    sweep.begin(start);
    for (let walls = 0; !sweep.advance(this.#logic(hardest)); this.changes++) {
      if (this.changes % 500 === 0) yield;
      const clue = this.#stuckClue();
      if (clue !== NONE) this.#decide(clue);
      else if (walls++ === MAX_WALLS || !this.#breakWall()) break;
    }
    if (sweep.safeLeft > 0) this.changes++;
    while (this.#surplus !== 0) {
      const spot = sweep.solver.knowledge.spotOf(free[this.#random(free.length)]);
      if (sweep.mined[spot] !== Number(this.#surplus > 0)) continue;
      this.#surplus -= Math.sign(this.#surplus);
      sweep.flip(spot);
    }
  }

  /** Counting is slow, and one step of it is all that a deep board needs. */
  #logic(hardest: Grade): Grade {
    if (hardest !== 'deep') return hardest;
    this.#sweep.solver.counter.reset();
    return this.#sweep.grade === 'deep' && this.changes > 0 ? 'pair' : 'deep';
  }

  /** How many cells it takes to empty the clue's, and to fill them, each with the imbalance that it leaves. */
  #costs(clue: number): [empty: number, fill: number] {
    const { need, free } = this.#sweep.solver.knowledge;
    const [mines, safe] = [need[clue], free[clue] - need[clue]];
    return [mines + Math.abs(this.#surplus - mines) * 0.75, safe + Math.abs(this.#surplus + safe) * 0.75];
  }

  #stuckClue(): number {
    const { knowledge } = this.#sweep.solver;
    const clues = this.#clues;
    for (; this.#listed < knowledge.trailLength; this.#listed++) {
      const spot = ~knowledge.trail[this.#listed];
      if (spot > 0 && knowledge.isActive(spot)) clues.push(spot);
    }
    let [best, lowest] = [NONE, Infinity];
    for (let seen = 0; seen < CHOICES && clues.length > 0; ) {
      const at = this.#random(clues.length);
      if (knowledge.isActive(clues[at])) {
        const cost = Math.min(...this.#costs(clues[at]));
        if (cost < lowest) [best, lowest] = [clues[at], cost];
        seen++;
      } else {
        clues[at] = clues[clues.length - 1];
        clues.pop();
      }
    }
    return best;
  }

  #decide(clue: number): void {
    const { state, steps } = this.#sweep.solver.knowledge;
    const [empty, fill] = this.#costs(clue);
    const mined = empty === fill ? this.#random(2) : Number(fill < empty);
    for (const step of steps) {
      if (state[clue + step] === UNKNOWN && this.#sweep.mined[clue + step] !== mined) this.#flip(clue + step);
    }
  }

  /** Where mines wall off all that is left, takes away one of them that has an open cell beside it. */
  #breakWall(): boolean {
    const { knowledge } = this.#sweep.solver;
    const { state, steps, free } = knowledge;
    const isWall = (spot: number): boolean =>
      free[spot] > 0 && steps.some((step) => state[spot + step] === OPEN);
    const walls = knowledge.spotsThatAre(MINED).filter(isWall);
    if (walls.length === 0) return false;
    const wall = walls[this.#random(walls.length)];
    knowledge.retract(wall);
    this.#flip(wall);
    return true;
  }

  #flip(spot: number): void {
    const sweep = this.#sweep;
    const { knowledge, pairRule: pairs } = sweep.solver;
    const change = sweep.mined[spot] ? -1 : 1;
    sweep.flip(spot);
    sweep.safeLeft -= change;
    knowledge.minesLeft += change;
    this.#surplus += change;
    for (const step of knowledge.steps) {
      if (knowledge.state[spot + step] === OPEN) knowledge.amend(spot + step, change);
    }
    pairs.touch(spot);
  }
}
