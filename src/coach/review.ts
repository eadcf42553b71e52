/** Marks every move of a game, as a chess engine would. Proofs and best guesses are left to `commentOn`. */
import { canOpen, FLAG, flagsOf, isClue, MINE, type Position, positionOf } from '../engine/cell.js';
import { countThreeBV } from '../engine/three-bv.js';
import { OFF_BOARD } from '../replay/mouse.js';
import { type Effect, Playback } from '../replay/playback.js';
import type { Move, Recording } from '../replay/recording.js';
import { FULL_BUDGET } from '../solver/effort.js';
import { MUTED } from '../solver/knowledge.js';
import { type Analysis, analyse, withSolver } from '../solver/solver.js';

/**
 * `forced` and `needless` are guesses, without and with a provably safe cell at hand. A `blunder` opens
 * a provable mine. A `lucky-flag` is right, but was not provable.
 */
export const JUDGEMENTS = [
  'proven',
  'forced',
  'needless',
  'blunder',
  'wrong-flag',
  'lucky-flag',
  'wasted',
  'first',
  'undecided',
] as const;
export type Judgement = (typeof JUDGEMENTS)[number];

export const NOTABLE: readonly Judgement[] = ['forced', 'needless', 'blunder', 'wrong-flag'];

/** The cells of all the positions that may be analysed. A tangled one counts for a good part of it. */
const MAX_WORK = 200_000_000;
const TANGLE_WORK = MAX_WORK / 4;

const HESITATIONS = 3;
const SHORTEST_HESITATION_MS = 500;
const PACE_STEPS = 60;

export interface ReviewedMove {
  /** Its place among the recording's events. */
  readonly event: number;
  /** The game time, in milliseconds. */
  readonly time: number;
  /** Null for a click that was no move. */
  readonly move: Move | null;
  readonly judgement: Judgement;
  /** The cell that the judgement turns on: of a chord, the riskiest that it opened. */
  readonly cell: number;
  /** The chance that it would hit a mine, where it took one. */
  readonly risk: number;
}

export interface Hesitation {
  /** The index of the move that ended it. */
  readonly move: number;
  readonly duration: number;
  /** How many cells were provably safe. Null if that is undecided. */
  readonly safe: number | null;
}

export interface Review {
  readonly moves: readonly ReviewedMove[];
  /** The longest first. */
  readonly hesitations: readonly Hesitation[];
  /** The chance of getting through all the guesses that were taken. */
  readonly survival: number;
  /** Under the Spread rule, or where a move is undecided. */
  readonly approximate: boolean;
  /** The 3BV that was solved at even steps of time, from the first open to the end. */
  readonly solved: readonly number[];
}

/** The chance of a mine in any of the cells: each in turn, given that those before it are safe. */
function riskOfAny(position: Position, cells: readonly number[]): number {
  return withSolver(position, (solver) => {
    const given = { ...position, cells: Int8Array.from(position.cells) };
    let survival = 1;
    for (const cell of cells) {
      solver.load(given);
      solver.count(given, FULL_BUDGET);
      solver.findRisks();
      survival *= 1 - solver.riskOf(cell);
      if (survival === 0) break;
      given.cells[cell] = MUTED;
    }
    return 1 - survival;
  });
}

type Finding = Pick<ReviewedMove, 'judgement' | 'cell' | 'risk'>;

/** Follows a game. What was once proven stays so, and so most moves need no analysis. */
class Judge {
  readonly #playback: Playback;
  /** What each cell showed before the move in hand. */
  readonly #looks: Uint8Array;
  readonly #proven: Uint8Array;
  #latest: { position: Position; analysis: Analysis } | null = null;
  #work = 0;

  constructor(playback: Playback) {
    this.#playback = playback;
    this.#looks = playback.game.looks.slice();
    this.#proven = new Uint8Array(this.#looks.length);
  }

  /** Call this after judging an event. */
  catchUp({ move, changed }: Effect): void {
    const { looks } = this.#playback.game;
    for (const cell of changed) {
      if (isClue(looks[cell]) || !move) this.#latest = null;
      this.#looks[cell] = looks[cell];
    }
    if (!move && changed.length > 0) this.#proven.fill(0);
  }

  judge({ move, changed }: Effect, first: boolean): Finding {
    const { game, rules } = this.#playback;
    const plain = (judgement: Judgement): Finding => ({ judgement, cell: move?.cell ?? OFF_BOARD, risk: 0 });
    if (!move || changed.length === 0) return plain('wasted');
    if (first) return plain('first');
    const { kind, cell } = move;
    const finding = kind === 'mark' ? plain(this.#judgeMark(cell)) : this.#judgeOpening(move);
    // These rules open cells on the word of any flag, so the move is no surer than all of the flags are.
    const trustsFlags = (rules.cascade || (rules.lastFlag && kind === 'mark')) && changed.length > 1;
    if (!trustsFlags || finding.judgement !== 'proven') return finding;
    return flagsOf(this.#looks).every((flag) => this.#isProven(flag) && game.solution[flag] === MINE)
      ? finding
      : plain('undecided');
  }

  #judgeMark(cell: number): Judgement {
    const { game } = this.#playback;
    if (this.#looks[cell] === FLAG || canOpen(game.looks[cell])) return 'wasted';
    if (game.status === 'ready') return 'undecided';
    if (game.solution[cell] !== MINE) return 'wrong-flag';
    return this.#isProven(cell) ? 'proven' : this.#analysed()?.analysis.exact ? 'lucky-flag' : 'undecided';
  }

  #judgeOpening({ kind, cell }: Move): Finding {
    const { grid, solution } = this.#playback.game;
    const cells = kind === 'open' ? [cell] : grid.neighbours(cell).filter((one) => canOpen(this.#looks[one]));
    const risky = cells.filter((one) => !this.#isProven(one) || solution[one] === MINE);
    if (risky.length === 0) return { judgement: 'proven', cell: cells[0], risk: 0 };
    const { position, analysis } = this.#analysed() ?? {};
    if (!position || !analysis) return { judgement: 'undecided', cell, risk: 0 };

    const { mineProbability: risks, safe, exact } = analysis;
    const [worst] = risky.toSorted((a, b) => risks[b] - risks[a]);
    const risk = risky.length > 1 && exact ? riskOfAny(position, risky) : risks[worst];
    const judgement =
      risks[worst] === 1 ? 'blunder' : !exact ? 'undecided' : safe.length > 0 ? 'needless' : 'forced';
    return { judgement, cell: worst, risk };
  }

  #isProven(cell: number): boolean {
    if (!this.#proven[cell]) this.#analysed();
    return this.#proven[cell] === 1;
  }

  #analysed(): { position: Position; analysis: Analysis } | null {
    if (this.#latest || this.#work > MAX_WORK) return this.#latest;
    const { board, minesSeen } = this.#playback.game;
    const position = positionOf(board, this.#looks, [...minesSeen]);
    const analysis = analyse(position);
    this.#work += analysis.exact ? this.#looks.length : TANGLE_WORK;
    for (const cells of [analysis.safe, analysis.mines]) for (const cell of cells) this.#proven[cell] = 1;
    this.#latest = { position, analysis };
    return this.#latest;
  }
}

/** Plays the recording once more, for what only the whole game tells where to look for. */
function lookBack(
  recording: Recording,
  moves: readonly ReviewedMove[],
  whole: Playback,
): Pick<Review, 'hesitations' | 'solved'> {
  const made = [...moves.keys()].filter((at) => moves[at].judgement !== 'wasted');
  const longest = made
    .slice(1)
    .map((move, at) => ({
      move,
      duration: moves[move].time - moves[made[at]].time,
      safe: null as number | null,
    }))
    .filter(({ duration }) => duration >= SHORTEST_HESITATION_MS)
    .sort((a, b) => b.duration - a.duration)
    .slice(0, HESITATIONS);

  const playback = new Playback({ ...recording, events: [] });
  const { game } = playback;
  const solved: number[] = [];
  const sampleUpTo = (time: number): void => {
    while (whole.startTime !== null && solved.length <= PACE_STEPS) {
      if (whole.startTime + (solved.length * whole.duration) / PACE_STEPS >= time) return;
      solved.push(countThreeBV(game.grid, game.solution, game.looks).solved);
    }
  };
  for (const [at, event] of recording.events.entries()) {
    if (game.status !== 'ready') sampleUpTo(event.time);
    const hesitation = longest.find(({ move }) => moves[move].event === at);
    if (hesitation) {
      const { safe, exact } = analyse(game.position());
      hesitation.safe = exact || safe.length > 0 ? safe.length : null;
    }
    playback.apply(event);
  }
  sampleUpTo(Infinity);
  return { hesitations: longest, solved };
}

export function review(recording: Recording): Review {
  const playback = new Playback({ ...recording, events: [] });
  const { game, clicks } = playback;
  const judge = new Judge(playback);
  const moves: ReviewedMove[] = [];
  for (const [event, input] of recording.events.entries()) {
    const [before, wasReady] = [clicks.left + clicks.right + clicks.double, game.status === 'ready'];
    const effect = playback.apply(input);
    if (clicks.left + clicks.right + clicks.double > before) {
      const finding = judge.judge(effect, wasReady && game.status !== 'ready');
      moves.push({ event, time: playback.duration, move: effect.move, ...finding });
    }
    judge.catchUp(effect);
  }
  return {
    moves,
    ...lookBack(recording, moves, playback),
    survival: moves.reduce((chance, { risk }) => chance * (1 - risk), 1),
    approximate:
      Boolean(recording.rules.spread) ||
      moves.some(({ judgement, time }) => judgement === 'undecided' && time > 0),
  };
}
