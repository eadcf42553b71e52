import { expect, test } from 'vitest';
import { appraiseGame, quickRollouts, summarise } from '../../bench/tuning/appraisals.js';
import { addAppraisal, freshEquations, solved } from '../../bench/tuning/blend.js';
import { comparisonFrom, gainIn } from '../../bench/tuning/compare.js';
import { freshWeights, Learner } from '../../bench/tuning/learner.js';
import { Rollouts } from '../../bench/tuning/rollouts.js';
import { selfPlay } from '../../bench/tuning/self-play.js';
import { Simulator } from '../../bench/tuning/simulator.js';
import { meanOf } from '../../bench/tuning/statistics.js';
import { parseBoard } from '../../src/engine/board.js';
import { createRandom } from '../../src/engine/random.js';
import { UNKNOWN } from '../../src/solver/deduction/knowledge.js';
import { limitsOf } from '../../src/solver/effort.js';
import { TRAITS } from '../../src/solver/evaluation/features.js';
import { WEIGHTS } from '../../src/solver/evaluation/fitted/weights.js';
import { Network, parseWeights } from '../../src/solver/evaluation/network.js';
import { guess } from '../../src/solver/guessing/best-move.js';
import { Expectimax } from '../../src/solver/guessing/expectimax.js';
import { TERMS } from '../../src/solver/guessing/rank-guesses.js';

const tableOf = (board) => new Simulator({ board: parseBoard(board), firstClick: 'safe', seed: 'test' });

/** The first game that comes to a guess with so many layouts. */
function stuck(board, fewest, most) {
  const table = tableOf(board);
  const { counter } = table.solver;
  for (let game = 0; !table.begin(game) || counter.layouts < fewest || counter.layouts > most; ) game++;
  return table;
}

test('drawn layouts have each mine as often as the solver says', () => {
  const table = stuck('6x6/9', 100, 1000);
  const spots = table.solver.knowledge.spotsThatAre(UNKNOWN);
  const random = createRandom(1);
  const draws = Array.from({ length: 4000 }, () => {
    table.draw(random);
    return spots.map((spot) => Number(table.isMine(spot)));
  });
  for (const [at, spot] of spots.entries()) {
    expect(Math.abs(meanOf(draws.map((draw) => draw[at])) + table.safetyOf(spot) - 1)).toBeLessThan(0.03);
  }
});

test('rollouts of perfect play come to its true chance, though they are not told it', () => {
  const table = stuck('6x6/9', 100, 300);
  const play = () => guess(table.solver, limitsOf('normal'));
  const { spot, winProbability } = play();
  const rollouts = new Rollouts(table, () => ({ ...play(), winProbability: null }));
  const { worths } = summarise(rollouts.sample([spot, spot], 5000, createRandom(1)));
  expect([worths[1], Math.abs(worths[0] - winProbability) < 0.02]).toEqual([worths[0], true]);
});

test('the paired test finds nothing between equals, and that looking ahead wins', () => {
  const table = tableOf('10x10/22');
  const gains = (...efforts) =>
    Array.from({ length: 40 }, (_, game) => gainIn(table, quickRollouts(table), game, efforts.map(limitsOf)));
  expect(comparisonFrom(gains('fast', 'fast'))).toBe('0.000 ± 0.000 points over 40 games');
  expect(meanOf(gains('fast', 'normal'))).toBeGreaterThan(0.005);
});

test('a fresh network learns the worths that self-play gives a game', () => {
  const [table, random] = [tableOf('beginner'), createRandom(1)];
  const trained = new Expectimax(table.solver.counter, new Network(TRAITS, parseWeights(WEIGHTS)));
  const examples = selfPlay(table, trained, 0, random);
  const learner = new Learner(freshWeights(random), random);
  const network = new Network(TRAITS, learner.steady);
  const error = () =>
    meanOf(examples.map(({ traits, worth }) => Math.abs(Math.exp(network.logChance(traits)) - worth)));
  for (const example of examples) learner.add(example);
  expect(error()).toBeGreaterThan(0.2);
  for (let step = 0; step < 700; step++) learner.step(0.002);
  expect(error()).toBeLessThan(0.05);
});

test('the blend is the solution of the equations that the appraisals add up to', () => {
  const table = tableOf('10x10/22');
  const equations = freshEquations();
  for (let game = 0; game < 4; game++) {
    for (const appraisal of appraiseGame(table, quickRollouts(table), game))
      addAppraisal(equations, table, appraisal);
  }
  const blend = solved(equations);
  expect(Math.max(...blend)).toBeGreaterThan(0.01);
  for (const row of equations)
    expect(blend.reduce((sum, weight, at) => sum + weight * row[at], 0)).toBeCloseTo(row[TERMS], 6);
});
