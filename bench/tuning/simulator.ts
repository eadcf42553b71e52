/**
 * A game for Monte Carlo simulation. It knows where the mines are, plays every move that can be proven, can be taken
 * back to any earlier guess, and can swap its layout for a random one that fits what is open.
 */
import { minesOf } from '../../src/engine/layout.js';
import { createRandom, type Random, shuffleFront } from '../../src/engine/random.js';
import { LogicPlayer } from '../../src/generator/logic-player.js';
import { firstMove } from '../../src/solver/bot.js';
import { MINED, SAFE, UNKNOWN } from '../../src/solver/deduction/knowledge.js';
import { type Match, matchLayout } from '../../src/solver/match.js';
import type { PaddedIndex } from '../../src/solver/padded-grid.js';
import { Solver } from '../../src/solver/solver.js';

/** A random chance is drawn as a whole number below this. */
const CHANCE_STEPS = 2 ** 30;

export class Simulator {
  readonly match: Match;
  readonly solver: Solver;
  /** A Zobrist hash of the position: the sum of a random key for each open cell and its number. */
  hash = 0;

  readonly #keys: Float64Array;
  readonly #player: LogicPlayer;
  /** Every cell proven safe before this point of the trail has been opened. */
  #trailOpened = 0;

  constructor(match: Match) {
    this.match = match;
    this.solver = new Solver(match.board);
    this.#player = new LogicPlayer(match.board, this.solver);
    const random = createRandom('keys');
    this.#keys = Float64Array.from({ length: 9 * this.solver.grid.length }, () => random(2 ** 42));
  }

  /** The number of cells that are open or proven. */
  get knownCells(): number {
    const { grid, knowledge } = this.solver;
    return grid.width * grid.height - knowledge.unknownCount;
  }

  /** Lays the mines of one of the match's games, and opens only its first cell. */
  deal(game: number): void {
    const start = firstMove(this.match.board, this.match.firstClick);
    this.#player.layMines(minesOf(matchLayout(this.match, game, start)));
    this.#player.restart(start);
    this.hash = this.#trailOpened = 0;
    this.revealSafeSince(0);
  }

  /** Deals a game and plays up to its first guess. Returns false if it is won without one. */
  playToFirstGuess(game: number): boolean {
    this.deal(game);
    return this.#playProvenMoves();
  }

  /** Guesses a cell and plays up to the next guess. Returns false if the game ends first, by a mine or by a win. */
  playToNextGuess(index: PaddedIndex): boolean {
    if (this.isMine(index)) return false;
    this.solver.knowledge.prove(index, SAFE);
    return this.#playProvenMoves();
  }

  /** Opens one safe cell, and no more. */
  reveal(index: PaddedIndex): void {
    const number = this.#player.numbers[index];
    this.solver.knowledge.open(index, number);
    this.hash += this.#keys[9 * index + number];
    this.#player.safeLeft--;
  }

  /** Opens the cells proven safe since this point of the trail. Returns the point up to which all are now open. */
  revealSafeSince(from: number): number {
    const { trailLength } = this.solver.knowledge;
    for (const index of this.solver.knowledge.safeSince(from)) this.reveal(index);
    return trailLength;
  }

  safetyOf(index: PaddedIndex): number {
    this.solver.findRisks();
    return 1 - this.solver.risks[index];
  }

  isMine(index: PaddedIndex): boolean {
    return this.#player.mined[index] === 1;
  }

  /** Runs `work`, and then goes back to the present position. */
  keepingPosition<Result>(work: () => Result): Result {
    const { counter } = this.solver;
    const { hash } = this;
    const { safeLeft } = this.#player;
    const snapshot = counter.snapshot();
    const result = work();
    counter.restore(snapshot);
    counter.countWithRisks();
    this.hash = hash;
    this.#player.safeLeft = safeLeft;
    this.#trailOpened = snapshot.trailLength;
    return result;
  }

  /** Runs `work`, and then puts the present layout back. */
  keepingLayout<Result>(work: () => Result): Result {
    const { mined, numbers } = this.#player;
    const saved = { mined: mined.slice(), numbers: numbers.slice() };
    const result = work();
    mined.set(saved.mined);
    numbers.set(saved.numbers);
    return result;
  }

  /** Draws a layout uniformly from all that fit the position, deciding one frontier cell at a time by its risk. */
  redrawLayout(random: Random): void {
    const { knowledge, counter } = this.solver;
    const unknown = knowledge.cellsThatAre(UNKNOWN);
    this.keepingPosition(() => {
      for (; counter.components.length > 0; counter.update(Infinity)) {
        counter.countWithRisks();
        const { cells, risk } = counter.components[0].groups[0];
        knowledge.prove(cells[0], random(CHANCE_STEPS) < risk * CHANCE_STEPS ? MINED : SAFE);
      }
      const interior = knowledge.cellsThatAre(UNKNOWN);
      shuffleFront(interior, knowledge.minesLeft, random);
      for (const index of unknown) {
        if (this.isMine(index) !== (knowledge.state[index] === MINED)) this.#player.toggleMine(index);
      }
      for (const index of interior.slice(0, knowledge.minesLeft)) this.#player.toggleMine(index);
    });
  }

  #playProvenMoves(): boolean {
    const { knowledge, counter } = this.solver;
    do {
      while (knowledge.propagate() && this.#trailOpened < knowledge.trailLength)
        this.#trailOpened = this.revealSafeSince(this.#trailOpened);
      if (this.#player.safeLeft === 0) return false;
      counter.update(Infinity);
      counter.countWithRisks();
    } while (counter.proveCertainCells());
    return true;
  }
}
