/**
 * Repairs a layout by local perturbation while it is being played. Where logic is stuck, one clue's unknown cells
 * are all emptied or all filled, which never spoils an earlier step of one or two clues, so play goes straight on.
 * Emptying and filling are kept in balance, so that mines are not pushed ahead of the play to pile up at its end.
 */
import type { Random } from '../engine/random.js';
import type { Grade } from '../engine/rules.js';
import { MINED, OPEN, UNKNOWN } from '../solver/deduction/knowledge.js';
import type { PaddedIndex } from '../solver/padded-grid.js';
import type { LogicPlayer } from './logic-player.js';

/** This many stuck clues are compared, to find one that needs only a small change. */
const SAMPLED_CLUES = 4;
/** What each mine over or under the total costs, where changing a cell costs 1. */
const SURPLUS_COST = 0.75;
/** One pass may break through this many walls of mines. The solver's trail has no room for more. */
const MAX_WALLS = 32;
const CHANGES_PER_YIELD = 500;

/** One pass over the board. The layout is known to need no guess only after a pass that changes nothing. */
export class RepairPass {
  /** How many times the layout was changed. */
  changes = 0;

  readonly #player: LogicPlayer;
  readonly #random: Random;
  /** Clues that had unknown neighbours when they were listed. */
  readonly #clues: PaddedIndex[] = [];
  #trailSeen = 0;
  /** The mines added, less those taken away. */
  #surplus = 0;

  constructor(player: LogicPlayer, random: Random) {
    this.#player = player;
    this.#random = random;
  }

  /** Plays from `start`, and yields now and then. `mineable` are the cells that may hold a mine. */
  *run(start: number, hardest: Grade, mineable: Int32Array): Generator<void> {
    const player = this.#player;
    player.restart(start);
    for (let walls = 0; !this.#playOn(hardest); this.changes++) {
      if (this.changes % CHANGES_PER_YIELD === 0) yield;
      const clue = this.#pickStuckClue();
      if (clue !== null) this.#emptyOrFill(clue);
      else if (walls++ === MAX_WALLS || !this.#breakWall()) break;
    }
    if (player.safeLeft > 0) this.changes++;
    // The last few mines over or under the total are made up at random, and the next pass checks the result.
    while (this.#surplus !== 0) {
      const index = player.solver.grid.indexOf(mineable[this.#random(mineable.length)]);
      if (player.mined[index] !== (this.#surplus > 0 ? 1 : 0)) continue;
      this.#surplus -= Math.sign(this.#surplus);
      player.toggleMine(index);
    }
  }

  #playOn(hardest: Grade): boolean {
    const player = this.#player;
    if (hardest !== 'deep') return player.playUpTo(hardest);
    // A moved mine leaves no mark on the trail, so the counter must start afresh.
    player.solver.counter.reset();
    // Counting is slow, and one step of it is all that a deep board needs.
    return player.playUpTo(player.grade === 'deep' && this.changes > 0 ? 'pair' : 'deep');
  }

  /** What it costs to empty a clue's unknown cells, and to fill them. */
  #costs(clue: PaddedIndex): { empty: number; fill: number } {
    const { need, unknownNeighbours } = this.#player.solver.knowledge;
    const mines = need[clue];
    const safe = unknownNeighbours[clue] - mines;
    return {
      empty: mines + Math.abs(this.#surplus - mines) * SURPLUS_COST,
      fill: safe + Math.abs(this.#surplus + safe) * SURPLUS_COST,
    };
  }

  /** The cheapest to change of a few clues that still have unknown neighbours, or null if no clue has any. */
  #pickStuckClue(): PaddedIndex | null {
    const { knowledge } = this.#player.solver;
    const clues = this.#clues;
    for (; this.#trailSeen < knowledge.trailLength; this.#trailSeen++) {
      const entry = knowledge.trail[this.#trailSeen];
      if (entry < 0 && knowledge.isActive(-entry)) clues.push(-entry);
    }
    let best = null;
    let lowest = Infinity;
    for (let sampled = 0; sampled < SAMPLED_CLUES && clues.length > 0; ) {
      const at = this.#random(clues.length);
      if (knowledge.isActive(clues[at])) {
        const { empty, fill } = this.#costs(clues[at]);
        if (Math.min(empty, fill) < lowest) [best, lowest] = [clues[at], Math.min(empty, fill)];
        sampled++;
      } else {
        clues[at] = clues[clues.length - 1];
        clues.pop();
      }
    }
    return best;
  }

  #emptyOrFill(clue: PaddedIndex): void {
    const { knowledge, grid } = this.#player.solver;
    const { empty, fill } = this.#costs(clue);
    const mined = empty === fill ? this.#random(2) : Number(fill < empty);
    for (const step of grid.steps) {
      const index = clue + step;
      if (knowledge.state[index] === UNKNOWN && this.#player.mined[index] !== mined) this.#toggleMine(index);
    }
  }

  /** Where proven mines wall off all that is left, takes away one that lies between an open and an unknown cell. */
  #breakWall(): boolean {
    const { knowledge, grid } = this.#player.solver;
    const isWall = (index: PaddedIndex): boolean =>
      knowledge.unknownNeighbours[index] > 0 &&
      grid.steps.some((step) => knowledge.state[index + step] === OPEN);
    const walls = knowledge.cellsThatAre(MINED).filter(isWall);
    if (walls.length === 0) return false;
    const wall = walls[this.#random(walls.length)];
    knowledge.retract(wall);
    this.#toggleMine(wall);
    return true;
  }

  /** Adds or removes the mine on an unknown cell, and corrects what the solver has seen of it. */
  #toggleMine(index: PaddedIndex): void {
    const player = this.#player;
    const { knowledge, pairRule, grid } = player.solver;
    const change = player.mined[index] ? -1 : 1;
    player.toggleMine(index);
    player.safeLeft -= change;
    knowledge.minesLeft += change;
    this.#surplus += change;
    for (const step of grid.steps) {
      if (knowledge.state[index + step] === OPEN) knowledge.adjustClue(index + step, change);
    }
    pairRule.queueAround(index);
  }
}
