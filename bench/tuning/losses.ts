/**
 * Finds where effort `max` loses wins. In a sample of the positions from each stage of the game, it compares the guess
 * that was played with the best one: by exact search in an endgame, and otherwise by many rollouts of its rivals.
 */
import { createRandom, type Random } from '../../src/engine/random.js';
import { limitsOf, MAX_LAYOUTS_ON_REQUEST } from '../../src/solver/effort.js';
import { chooseGuess, closeGuesses, isolatedGuess } from '../../src/solver/guessing/best-move.js';
import { bookGuess } from '../../src/solver/guessing/opening-book.js';
import { byMerit, evaluateGuesses } from '../../src/solver/guessing/rank-guesses.js';
import type { PaddedIndex } from '../../src/solver/padded-grid.js';
import { APPRAISAL_LIMITS } from './appraisals.js';
import type { RolloutResult, Rollouts } from './rollouts.js';
import type { Simulator } from './simulator.js';
import { centred, describeMean, meanOf, sumOf } from './statistics.js';
import { endgameOf } from './value-guesses.js';

const LIMITS = limitsOf('max');
const [GUESSES, LAYOUTS] = [4, 1000];

/** A position is in the first stage that it fits. It is sampled in one game out of `every`. */
const STAGES: readonly { name: string; every: number; fits(simulator: Simulator): boolean }[] = [
  {
    name: 'Up to 50,000 layouts',
    every: 2,
    fits: ({ solver }) => solver.counter.layouts <= MAX_LAYOUTS_ON_REQUEST,
  },
  { name: 'Up to 1e15 layouts', every: 6, fits: ({ solver }) => solver.counter.layouts <= 1e15 },
  { name: 'Up to 20 cells known', every: 24, fits: ({ knownCells }) => knownCells <= 20 },
  { name: 'Up to 150 cells known', every: 30, fits: ({ knownCells }) => knownCells <= 150 },
  { name: 'More cells known', every: 16, fits: () => true },
];

/** The values of the guess that was played, and then of its rivals. `expected` is what the blend made of them. */
interface Sample extends RolloutResult {
  readonly expected: readonly number[];
}

export interface StagedGuess {
  readonly stage: number;
  readonly sample?: Sample;
}

const exactly = (values: readonly number[]): Sample => ({ values, expected: values, noise: 0 });

/** Returns undefined if the guess that was played has no merit to compare, as the lookahead did not score it. */
function sampleOf(
  simulator: Simulator,
  rollouts: Rollouts,
  played: PaddedIndex,
  random: Random,
): Sample | undefined {
  const { solver } = simulator;
  const endgame = endgameOf(simulator);
  if (endgame)
    return exactly([endgame.winProbabilityAfter(played), endgame.bestMove()?.winProbability].map(Number));
  solver.findRisks();
  // An isolated region is solved exactly, so its guess loses nothing.
  if (isolatedGuess(solver, LIMITS) === played) return exactly([0]);
  const candidates = simulator.keepingPosition(() => {
    const all = evaluateGuesses(solver, closeGuesses(solver, APPRAISAL_LIMITS)).sort(byMerit);
    const best = all
      .sort((a, b) => Number(b.index === played) - Number(a.index === played))
      .slice(0, GUESSES);
    for (const candidate of best) candidate.search(LIMITS.reach);
    return best;
  });
  if (candidates[0]?.index !== played) return undefined;
  if (candidates.length < 2) return exactly([0]);
  const { values, noise } = rollouts.run(
    candidates.map(({ index }) => index),
    LAYOUTS,
    random,
  );
  // A merit is a logarithm, so a small difference in it times the chance to win is a difference in that chance.
  return { values, noise, expected: candidates.map(({ merit }) => merit * meanOf(values)) };
}

/**
 * Plays a game up to the point from which its play is perfect. The opening book's guesses are left out, as they were
 * chosen by a deeper search and more rollouts than would judge them here.
 */
export function sampleGuesses(simulator: Simulator, rollouts: Rollouts, game: number): StagedGuess[] {
  const { solver, match } = simulator;
  const random = createRandom(`${match.seed}/rollouts/${game}`);
  const guesses: StagedGuess[] = [];
  let playing = simulator.playToFirstGuess(game);
  while (playing && solver.counter.layouts > LIMITS.endgameLayouts) {
    const { index } = simulator.keepingPosition(() => chooseGuess(solver, LIMITS));
    if (bookGuess(solver.knowledge) === null) {
      const stage = STAGES.findIndex(({ fits }) => fits(simulator));
      const isSampled = game % STAGES[stage].every === 0;
      guesses.push({ stage, ...(isSampled && { sample: sampleOf(simulator, rollouts, index, random) }) });
    }
    playing = simulator.playToNextGuess(index);
  }
  return guesses;
}

/**
 * What each sample's guess loses against the best. The highest of some noisy values is too high, so the values are first
 * shrunk towards those that were expected, by the share of their disagreement that is noise (empirical Bayes).
 * @internal Exported for the tests.
 */
export function lossesOf(samples: readonly Sample[]): number[] {
  const errorsOf = ({ values, expected }: Sample): number[] =>
    centred(values.map((value, at) => value - expected[at]));
  const rolledOut = samples.filter(({ noise }) => noise > 0);
  const variances = rolledOut.map(
    (one) => sumOf(errorsOf(one).map((error) => error ** 2)) / (one.values.length - 1) - one.noise,
  );
  const variance = Math.max(0, meanOf(variances));
  return samples.map((sample) => {
    const trust = sample.noise > 0 ? variance / (variance + sample.noise) : 1;
    const values = errorsOf(sample).map((error, at) => sample.expected[at] + trust * error);
    return Math.max(...values) - values[0];
  });
}

export function describeLosses(games: readonly StagedGuess[][]): string {
  const lines = STAGES.map(({ name }, stage) => {
    const guesses = games.flat().filter((guess) => guess.stage === stage);
    const losses = lossesOf(guesses.flatMap(({ sample }) => sample ?? []));
    if (losses.length === 0) return `${name}: none sampled`;
    const perGame = guesses.length / games.length;
    const points = describeMean(losses.map((loss) => loss * perGame));
    return `${name}: ${perGame.toFixed(3)} guesses a game, ${losses.length} sampled, which lose ${points} points`;
  });
  return lines.join('\n');
}
