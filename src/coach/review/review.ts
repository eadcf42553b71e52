/** Marks every move of a game, as a chess engine would. Proofs and best guesses are left to `commentOn`. */
import { canOpen, FLAG, flagsOf, isClue, MINE, type Position, positionOf } from '../../engine/cell.js';
import { DemineError } from '../../engine/error.js';
import { MeasuredPlayback } from '../../replay/measured-playback.js';
import { OFF_BOARD } from '../../replay/mouse.js';
import { type EventEffect, Playback } from '../../replay/playback.js';
import type { DealtRecording, Move } from '../../replay/recording.js';
import { IGNORED_CLUE } from '../../solver/deduction/knowledge.js';
import { FULL_COUNTING_BUDGET } from '../../solver/effort.js';
import { type Analysis, withSolver } from '../../solver/solver.js';
import { boundedAnalysis } from '../bounded-analysis.js';
import { MAX_REVIEWED_MOVES } from '../limits.js';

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

export const NOTABLE_JUDGEMENTS: readonly Judgement[] = ['forced', 'needless', 'blunder', 'wrong-flag'];

/** For all the positions of a game, in the units of `boundedAnalysis`. A real Expert game takes a twentieth of it. */
const MAX_WORK = 50_000_000;
/** For counting in one position, which at the solver's full budget would take all of that. */
const COUNTING_BUDGET = FULL_COUNTING_BUDGET / 8;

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
      solver.count(given, COUNTING_BUDGET);
      solver.findRisks();
      survival *= 1 - solver.riskOf(cell);
      if (survival === 0) break;
      given.cells[cell] = IGNORED_CLUE;
    }
    return 1 - survival;
  });
}

type Finding = Pick<ReviewedMove, 'judgement' | 'cell' | 'risk'>;

interface Analysed {
  readonly position: Position;
  readonly analysis: Analysis | null;
  readonly work: number;
}

/** Follows a game. What was once proven stays so, and so most moves need no analysis. */
class Judge {
  readonly #playback: Playback;
  /** What each cell showed before the move in hand. */
  readonly #looks: Uint8Array;
  readonly #proven: Uint8Array;
  #latest: Analysed | null = null;
  #hasProofs = false;
  #work = 0;

  constructor(playback: Playback) {
    this.#playback = playback;
    this.#looks = playback.game.looks.slice();
    this.#proven = new Uint8Array(this.#looks.length);
  }

  /** Call this after judging an event. */
  catchUp({ move, changed }: EventEffect): void {
    const { looks } = this.#playback.game;
    for (const cell of changed) {
      if (isClue(looks[cell]) || !move) this.#latest = null;
      this.#looks[cell] = looks[cell];
    }
    if (move || changed.length === 0 || !this.#hasProofs) return;
    this.#proven.fill(0);
    this.#hasProofs = false;
  }

  judge({ move, changed }: EventEffect, first: boolean): Finding {
    const { game, rules } = this.#playback;
    const plain = (judgement: Judgement): Finding => ({ judgement, cell: move?.cell ?? OFF_BOARD, risk: 0 });
    if (!move || changed.length === 0) return plain('wasted');
    if (first) return plain('first');
    const { kind, cell } = move;
    const finding = kind === 'mark' ? plain(this.#judgeMark(cell)) : this.#judgeOpening(move);
    // These rules open cells on the word of any flag, so the move is no surer than all of the flags are.
    const trustsFlags = (rules.cascade || (rules.lastFlag && kind === 'mark')) && changed.length > 1;
    if (!trustsFlags || finding.judgement !== 'proven') return finding;
    if (!this.#afford(this.#looks.length / 4)) return plain('undecided');
    return flagsOf(this.#looks).every((flag) => this.#isProven(flag) && game.solution[flag] === MINE)
      ? finding
      : plain('undecided');
  }

  #judgeMark(cell: number): Judgement {
    const { game } = this.#playback;
    if (this.#looks[cell] === FLAG || canOpen(game.looks[cell])) return 'wasted';
    if (game.status === 'ready') return 'undecided';
    if (game.solution[cell] !== MINE) return 'wrong-flag';
    return this.#isProven(cell) ? 'proven' : this.#analysed()?.analysis?.exact ? 'lucky-flag' : 'undecided';
  }

  #judgeOpening({ kind, cell }: Move): Finding {
    const { grid, solution } = this.#playback.game;
    const cells = kind === 'open' ? [cell] : grid.neighbours(cell).filter((one) => canOpen(this.#looks[one]));
    const risky = cells.filter((one) => !this.#isProven(one) || solution[one] === MINE);
    if (risky.length === 0) return { judgement: 'proven', cell: cells[0], risk: 0 };
    const { position, analysis, work = 0 } = this.#analysed() ?? {};
    if (!position || !analysis) return { judgement: 'undecided', cell, risk: 0 };

    const { mineProbability: risks, safe, exact } = analysis;
    const [worst] = risky.toSorted((a, b) => risks[b] - risks[a]);
    const together = risky.length > 1 && exact;
    if (together && !this.#afford(risky.length * work)) return { judgement: 'undecided', cell, risk: 0 };
    const risk = together ? riskOfAny(position, risky) : risks[worst];
    const judgement =
      risks[worst] === 1 ? 'blunder' : !exact ? 'undecided' : safe.length > 0 ? 'needless' : 'forced';
    return { judgement, cell: worst, risk };
  }

  #isProven(cell: number): boolean {
    if (!this.#proven[cell]) this.#analysed();
    return this.#proven[cell] === 1;
  }

  /** Takes the work from the budget, if that much is left. */
  #afford(work: number): boolean {
    const left = this.#work + work <= MAX_WORK;
    if (left) this.#work += work;
    return left;
  }

  #analysed(): Analysed | null {
    if (this.#latest || this.#work > MAX_WORK) return this.#latest;
    const { board, minesSeen } = this.#playback.game;
    const position = positionOf(board, this.#looks, [...minesSeen]);
    const { analysis, work } = boundedAnalysis(position, COUNTING_BUDGET);
    this.#work += work;
    for (const cells of [analysis?.safe, analysis?.mines])
      for (const cell of cells ?? []) this.#proven[cell] = 1;
    this.#hasProofs = true;
    this.#latest = { position, analysis, work };
    return this.#latest;
  }
}

/** The longest gaps between moves. The game is replayed up to them, to count the cells that were provably safe. */
function hesitationsIn(recording: DealtRecording, moves: readonly ReviewedMove[]): Hesitation[] {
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
  let [played, spent] = [0, 0];
  for (const hesitation of longest.toSorted((a, b) => a.move - b.move)) {
    if (spent > MAX_WORK / 8) break;
    while (played < moves[hesitation.move].event) playback.apply(recording.events[played++]);
    const { analysis, work } = boundedAnalysis(playback.game.position(), COUNTING_BUDGET);
    spent += work;
    if (analysis && (analysis.exact || analysis.safe.length > 0)) hesitation.safe = analysis.safe.length;
  }
  return longest;
}

/** The solved 3BV at even steps of time, from the moments at which it changed. */
function paceOf(changes: readonly { time: number; solved: number }[], whole: Playback): number[] {
  let passed = 0;
  return Array.from({ length: whole.startTime === null ? 0 : PACE_STEPS + 1 }, (_, step) => {
    while (passed < changes.length && changes[passed].time <= (step * whole.duration) / PACE_STEPS) passed++;
    return changes[passed - 1]?.solved ?? 0;
  });
}

/** The review, and the game played to its end. Throws `too-large` for more than `MAX_REVIEWED_MOVES`. */
export function playAndReview(recording: DealtRecording): { review: Review; whole: Playback } {
  const playback = new MeasuredPlayback({ ...recording, events: [] });
  const { game } = playback;
  const judge = new Judge(playback);
  const moves: ReviewedMove[] = [];
  const changes: { time: number; solved: number }[] = [];
  for (let event = 0; event < recording.events.length; event++) {
    const wasReady = game.status === 'ready';
    const effect = playback.apply(recording.events[event]);
    if (playback.clickCount > moves.length) {
      if (moves.length === MAX_REVIEWED_MOVES) {
        const limit = MAX_REVIEWED_MOVES.toLocaleString('en');
        throw new DemineError('too-large', `A game of more than ${limit} clicks is too long to review.`);
      }
      const finding = judge.judge(effect, wasReady && game.status !== 'ready');
      moves.push({ event, time: playback.duration, move: effect.move, ...finding });
    }
    if (playback.solved !== (changes.at(-1)?.solved ?? 0))
      changes.push({ time: playback.duration, solved: playback.solved });
    judge.catchUp(effect);
  }
  const review = {
    moves,
    hesitations: hesitationsIn(recording, moves),
    solved: paceOf(changes, playback),
    survival: moves.reduce((chance, { risk }) => chance * (1 - risk), 1),
    approximate:
      Boolean(recording.rules.spread) ||
      moves.some(({ judgement, time }) => judgement === 'undecided' && time > 0),
  };
  return { review, whole: playback };
}

export function review(recording: DealtRecording): Review {
  return playAndReview(recording).review;
}
