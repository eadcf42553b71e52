/** A known layout that can be played on from any guess, and taken back. */
import { deal } from '../../src/engine/deal.js';
import { minesOf } from '../../src/engine/layout.js';
import { createRandom } from '../../src/engine/random.js';
import { Sweep } from '../../src/generator/sweep.js';
import { createBot } from '../../src/solver/bot.js';
import type { Snapshot } from '../../src/solver/counter.js';
import { SAFE } from '../../src/solver/knowledge.js';
import type { Match } from '../../src/solver/match.js';
import type { Solver } from '../../src/solver/solver.js';

export type Policy = () => { spot: number; winProbability: number | null };

export interface Place {
  readonly snapshot: Snapshot;
  readonly key: number;
  readonly safeLeft: number;
}

export class Table {
  readonly solver: Solver;
  readonly #match: Match;
  readonly #sweep: Sweep;
  readonly #start: number;
  readonly #keys: Float64Array;
  /** Tells apart the sets of open cells. */
  key = 0;
  #safeLeft = 0;
  #opened = 0;

  constructor(match: Match) {
    const { board, firstClick } = match;
    this.#match = match;
    this.#sweep = new Sweep(board);
    this.solver = this.#sweep.solver;
    [this.#start] = createBot({ firstClick })({
      ...board,
      cells: new Int8Array(board.width * board.height).fill(-1),
    });
    const random = createRandom('keys');
    this.#keys = this.solver.risks.map(() => random(2 ** 42));
  }

  /** False if the game is won before any guess. */
  begin(game: number): boolean {
    const { board, firstClick, seed } = this.#match;
    const terms = { board, mode: firstClick === 'safe' ? 'classic' : 'modern', rules: {} } as const;
    this.#sweep.lay(minesOf(deal(terms, this.#start, createRandom(`${seed}/${game}`))));
    this.#sweep.begin(this.#start);
    [this.key, this.#opened, this.#safeLeft] = [0, 0, this.#sweep.safeLeft];
    return this.#advance();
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

  /** A rough chance of winning after a guess has been survived. Any function keeps `worth` fair; a good one makes it sharp. */
  get hope(): number {
    const { width, height } = this.#match.board;
    const covered = this.solver.knowledge.unknown / (width * height);
    return 0.7 - 0.3 * covered ** 4;
  }

  /**
   * What a guess comes to under a policy, less its luck: each guess is credited with the risk that it ran and not
   * the mine that it hit, and a solved endgame with its chance. The mean is that of wins, and the variance far less.
   */
  worthOf(spot: number, risk: number, policy: Policy, known: Map<number, number>): number {
    const { hope } = this;
    if (this.isMine(spot)) return (1 - risk) * hope;
    return (this.open(spot) ? this.worth(policy, known) : 1) - risk * hope;
  }

  worth(policy: Policy, known: Map<number, number>): number {
    const { key } = this;
    let worth = known.get(key);
    if (worth === undefined) {
      const { spot, winProbability } = policy();
      worth = winProbability ?? this.worthOf(spot, this.solver.risks[spot], policy, known);
      known.set(key, worth);
    }
    return worth;
  }

  #advance(): boolean {
    const { knowledge, counter } = this.solver;
    const { around } = this.#sweep;
    do {
      for (knowledge.propagate(); this.#opened < knowledge.trailLength; knowledge.propagate()) {
        for (; this.#opened < knowledge.trailLength; this.#opened++) {
          const spot = knowledge.trail[this.#opened];
          if (spot < 0 || knowledge.state[spot] !== SAFE) continue;
          knowledge.open(spot, around[spot]);
          this.key += this.#keys[spot];
          this.#safeLeft--;
        }
      }
      if (this.#safeLeft === 0) return false;
      counter.update(Infinity);
      counter.total();
    } while (counter.prove());
    return true;
  }
}
