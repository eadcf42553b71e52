/** A known layout that can be played on from any guess, taken back, and drawn again to fit what is open. */
import { makeBoard } from '../../src/engine/board.js';
import { deal } from '../../src/engine/deal.js';
import { minesOf } from '../../src/engine/layout.js';
import { createRandom, type Random, shuffleFront } from '../../src/engine/random.js';
import { LogicPlayer } from '../../src/generator/logic-player.js';
import { createBot } from '../../src/solver/bot.js';
import type { CounterSnapshot } from '../../src/solver/counting/layout-counter.js';
import { MINED, SAFE, UNKNOWN } from '../../src/solver/deduction/knowledge.js';
import { lookUp } from '../../src/solver/guessing/opening-book.js';
import type { Match } from '../../src/solver/match.js';
import type { Solver } from '../../src/solver/solver.js';

export interface Place {
  readonly snapshot: CounterSnapshot;
  readonly key: number;
  readonly safeLeft: number;
}

/** The fineness of a random chance. */
const GRAIN = 2 ** 30;

export class Simulator {
  readonly solver: Solver;
  readonly board: string;
  readonly firstClick: Match['firstClick'];
  readonly seed: string;
  readonly #match: Match;
  readonly #sweep: LogicPlayer;
  readonly #start: number;
  readonly #keys: Float64Array;
  /** Tells positions apart. */
  key = 0;
  #safeLeft = 0;
  #opened = 0;

  constructor(match: Match) {
    const { board, firstClick } = match;
    this.#match = match;
    this.board = makeBoard(board);
    this.firstClick = firstClick;
    this.seed = match.seed;
    this.#sweep = new LogicPlayer(board);
    this.solver = this.#sweep.solver;
    [this.#start] = createBot({ firstClick })({
      ...board,
      cells: new Int8Array(board.width * board.height).fill(-1),
    });
    const random = createRandom('keys');
    this.#keys = Float64Array.from({ length: 9 * this.solver.risks.length }, () => random(2 ** 42));
  }

  /** Lays a game's mines, and opens only its first cell. */
  deal(game: number): void {
    const { board, firstClick, seed } = this.#match;
    const terms = { board, mode: firstClick === 'safe' ? 'classic' : 'modern', rules: {} } as const;
    this.#sweep.lay(minesOf(deal(terms, this.#start, createRandom(`${seed}/${game}`))));
    this.#sweep.begin(this.#start);
    [this.key, this.#opened, this.#safeLeft] = [0, 0, this.#sweep.safeLeft];
    this.openSafe(0);
  }

  /** Deals a game, and opens all that can be proven. False if that wins. */
  begin(game: number): boolean {
    this.deal(game);
    return this.#advance();
  }

  /** Opens one safe spot, and no more. */
  reveal(spot: number): void {
    const clue = this.#sweep.around[spot];
    this.solver.knowledge.open(spot, clue);
    this.key += this.#keys[9 * spot + clue];
    this.#safeLeft--;
  }

  /** Opens the safe spots in the trail from this place on, and gives the place after them. */
  openSafe(from: number): number {
    const { trail, trailLength, state } = this.solver.knowledge;
    for (let at = from; at < trailLength; at++) {
      if (trail[at] > 0 && state[trail[at]] === SAFE) this.reveal(trail[at]);
    }
    return trailLength;
  }

  /** The cells that are open or proven. */
  get known(): number {
    const { width, height, unknown } = this.solver.knowledge;
    return width * height - unknown;
  }

  /** A rough chance of winning once the next guess has been survived. */
  get hope(): number {
    const { width, height, mines } = this.#match.board;
    const atFirst = Math.exp(-11 * mines * (mines / (width * height)) ** 4.5);
    return atFirst + (1 - atFirst) * 0.4 * (1 - Math.exp(-this.known / 90));
  }

  get isInBook(): boolean {
    return lookUp(this.solver.knowledge) >= 0;
  }

  safetyOf(spot: number): number {
    this.solver.findRisks();
    return 1 - this.solver.risks[spot];
  }

  isMine(spot: number): boolean {
    return this.#sweep.mined[spot] === 1;
  }

  /** Opens a safe spot and all that can then be proven. False if that wins. */
  open(spot: number): boolean {
    this.solver.knowledge.prove(spot, SAFE);
    return this.#advance();
  }

  place(): Place {
    return { snapshot: this.solver.counter.snapshot(), key: this.key, safeLeft: this.#safeLeft };
  }

  back({ snapshot, key, safeLeft }: Place): void {
    this.solver.counter.restore(snapshot);
    this.solver.counter.total();
    [this.key, this.#safeLeft, this.#opened] = [key, safeLeft, snapshot.trailLength];
  }

  /** Draws a layout evenly from all that fit the position. */
  draw(random: Random): void {
    const { knowledge, counter } = this.solver;
    const place = this.place();
    const unknown = knowledge.spotsThatAre(UNKNOWN);
    for (; counter.components.length > 0; counter.update(Infinity)) {
      counter.total();
      const [{ cellsFrom, groupsFrom }] = counter.components;
      const { spots, risk } = counter.diagrams;
      knowledge.prove(spots[cellsFrom], random(GRAIN) < risk[groupsFrom] * GRAIN ? MINED : SAFE);
    }
    const sea = knowledge.spotsThatAre(UNKNOWN);
    shuffleFront(sea, knowledge.minesLeft, random);
    for (const spot of unknown) {
      if (this.isMine(spot) !== (knowledge.state[spot] === MINED)) this.#sweep.flip(spot);
    }
    for (const spot of sea.slice(0, knowledge.minesLeft)) this.#sweep.flip(spot);
    this.back(place);
  }

  /** Runs something that draws other layouts, and then puts this one back. */
  keeping<Result>(work: () => Result): Result {
    const { mined, around } = this.#sweep;
    const saved = [mined.slice(), around.slice()];
    const result = work();
    mined.set(saved[0]);
    around.set(saved[1]);
    return result;
  }

  #advance(): boolean {
    const { knowledge, counter } = this.solver;
    do {
      while (knowledge.propagate() && this.#opened < knowledge.trailLength)
        this.#opened = this.openSafe(this.#opened);
      if (this.#safeLeft === 0) return false;
      counter.update(Infinity);
      counter.total();
    } while (counter.prove());
    return true;
  }
}
