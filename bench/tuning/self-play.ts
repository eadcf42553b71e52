/**
 * Makes training examples by self-play, with temporal-difference learning in the manner of TD(lambda). A position's
 * target is what one move of expectimax makes of it, plus most of the error in the next position's evaluation.
 */
import type { Random } from '../../src/engine/random.js';
import { solveEndgame, wholeBoard } from '../../src/solver/endgame/endgame.js';
import type { RatedMove } from '../../src/solver/evaluation/move-ordering.js';
import type { Expectimax } from '../../src/solver/guessing/expectimax.js';
import type { Simulator } from './simulator.js';

/** Up to this many guesses are compared, if they have this share of the best one's priority. */
const [MAX_MOVES, MIN_PRIORITY_SHARE] = [6, 0.93];
/** With more live safe cells than this they are all opened at once, with no search. */
const MAX_SEARCHED_SAFE_CELLS = 3;
/** An endgame of up to this many layouts is solved exactly. */
const MAX_SOLVED_LAYOUTS = 500;
/** How much of the next position's error is passed back, after a searched move and after opening many cells. */
const [LAMBDA, LAMBDA_UNSEARCHED] = [0.8, 0.85];

/** The positions that a move leads to, with their chances, and the value of its outcomes that need no network. */
interface MoveOutcomes {
  readonly positions: { readonly features: Float32Array; readonly chance: number }[];
  otherValue: number;
}

export interface TrainingExample {
  readonly features: Float32Array;
  /** The chance to win. */
  readonly target: number;
  /** Less than 1 where the target is noisy. */
  readonly weight: number;
  readonly outcomes?: MoveOutcomes;
}

/** `value` is what one move of search gave, if there was one. */
type PlayedTurn = Pick<TrainingExample, 'weight' | 'outcomes'> & {
  readonly value?: number;
  readonly lambda: number;
};

function tryMove(
  search: Expectimax,
  move: RatedMove,
): { move: RatedMove; value: number; outcomes: MoveOutcomes } {
  const { extractor } = search;
  const outcomes: MoveOutcomes = { positions: [], otherValue: 0 };
  const value = search.staticValue(move, (chance, evaluation) => {
    if (extractor.moves.length === 0) return;
    outcomes.positions.push({ features: new Float32Array(extractor.features), chance });
    outcomes.otherValue -= chance * evaluation;
  });
  outcomes.otherValue += value;
  return { move, value, outcomes };
}

/** Moves on from the position just evaluated. If its endgame can be solved, returns the chance to win instead. */
function takeTurn(simulator: Simulator, search: Expectimax, random: Random): PlayedTurn | number {
  const { knowledge, counter } = simulator.solver;
  const { liveSafeCells, moves } = search.extractor;
  const mustGuess = liveSafeCells === 0;
  const opensAll = liveSafeCells > MAX_SEARCHED_SAFE_CELLS;
  if (mustGuess || opensAll) search.trailOpened = simulator.revealSafeSince(search.trailOpened);
  if (opensAll) return { weight: 0.4, lambda: LAMBDA_UNSEARCHED };

  counter.update(Infinity);
  const { layouts } = counter;
  if (mustGuess && layouts <= MAX_SOLVED_LAYOUTS) {
    const endgame = solveEndgame(knowledge, wholeBoard(counter), 3e6);
    if (endgame) return endgame.winProbability;
  }
  const tried = (mustGuess ? moves : moves.slice(0, 1))
    .filter(({ priority }) => priority >= MIN_PRIORITY_SHARE * moves[0].priority)
    .map((move) => tryMove(search, move));
  const [best] = tried.toSorted((a, b) => b.value - a.value);
  // One move in four is random, to explore.
  const { move } = random(4) === 0 ? tried[random(tried.length)] : best;
  // The game goes on with a layout in which the guess is safe.
  while (simulator.isMine(move.index)) simulator.redrawLayout(random);
  simulator.reveal(move.index);
  const lambda = move === best.move ? LAMBDA * (1 - move.risk) : 0;
  return { value: best.value, outcomes: best.outcomes, weight: layouts < 3000 ? 0.3 : 1, lambda };
}

export function selfPlay(
  simulator: Simulator,
  search: Expectimax,
  game: number,
  random: Random,
): TrainingExample[] {
  const { counter } = simulator.solver;
  const { extractor } = search;
  simulator.deal(game);
  search.trailOpened = 0;
  const examples: TrainingExample[] = [];
  const playOn = (): { evaluation: number; target: number } => {
    counter.update(Infinity);
    counter.countWithRisks();
    counter.proveCertainCells();
    const evaluation = search.evaluate(MAX_MOVES);
    if (extractor.moves.length === 0) return { evaluation, target: evaluation };
    const features = new Float32Array(extractor.features);
    // The middle of a game is full of similar positions with many safe cells, so only a third of those are kept.
    const isKept = extractor.liveSafeCells <= 8 || simulator.knownCells <= 60 || random(3) === 0;
    const turn = takeTurn(simulator, search, random);
    if (typeof turn === 'number') {
      examples.push({ features, target: turn, weight: 1 });
      return { evaluation, target: turn };
    }
    const next = playOn();
    const target = (turn.value ?? next.evaluation) + turn.lambda * (next.target - next.evaluation);
    if (isKept) examples.push({ features, target, weight: turn.weight, outcomes: turn.outcomes });
    return { evaluation, target };
  };
  playOn();
  return examples;
}
