import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { appraiseGame } from '../../bench/tuning/appraisals.js';
import { addAppraisal, emptyEquations, solveEquations } from '../../bench/tuning/blend.js';
import { describeGains, gainIn } from '../../bench/tuning/compare.js';
import { initialWeights, Learner } from '../../bench/tuning/learner.js';
import { lossesOf, sampleGuesses } from '../../bench/tuning/losses.js';
import { Rollouts } from '../../bench/tuning/rollouts.js';
import { selfPlay } from '../../bench/tuning/self-play.js';
import { Simulator } from '../../bench/tuning/simulator.js';
import { meanOf } from '../../bench/tuning/statistics.js';
import { FITTED_FOLDER } from '../../bench/tuning/write-fitted.js';
import { parseBoard } from '../../src/engine/board.js';
import { createRandom } from '../../src/engine/random.js';
import { UNKNOWN } from '../../src/solver/deduction/knowledge.js';
import { limitsOf } from '../../src/solver/effort.js';
import { WEIGHTS } from '../../src/solver/evaluation/fitted/weights.js';
import { Network, parseWeights } from '../../src/solver/evaluation/network.js';
import { chooseGuess } from '../../src/solver/guessing/best-move.js';
import { Expectimax } from '../../src/solver/guessing/expectimax.js';
import { TERM_COUNT } from '../../src/solver/guessing/rank-guesses.js';

const simulatorOf = (board) => new Simulator({ board: parseBoard(board), firstClick: 'safe', seed: 'test' });

/** A simulator at the first guess of the first game where that guess has this many layouts. */
function atGuess(board, fewest, most) {
  const simulator = simulatorOf(board);
  const { counter } = simulator.solver;
  let game = 0;
  while (!simulator.playToFirstGuess(game) || counter.layouts < fewest || counter.layouts > most) game++;
  return simulator;
}

test('redrawn layouts have each mine as often as the solver says', () => {
  const simulator = atGuess('6x6/9', 100, 1000);
  const unknown = simulator.solver.knowledge.cellsThatAre(UNKNOWN);
  const random = createRandom(1);
  const draws = Array.from({ length: 4000 }, () => {
    simulator.redrawLayout(random);
    return unknown.map((index) => Number(simulator.isMine(index)));
  });
  for (const [at, index] of unknown.entries()) {
    expect(Math.abs(meanOf(draws.map((draw) => draw[at])) + simulator.safetyOf(index) - 1)).toBeLessThan(
      0.03,
    );
  }
});

test('rollouts of perfect play find its true chance to win without being told it', () => {
  const simulator = atGuess('6x6/9', 100, 300);
  const play = () => chooseGuess(simulator.solver, limitsOf('normal'));
  const { index, winProbability } = play();
  const rollouts = new Rollouts(simulator, () => ({ ...play(), winProbability: null }));
  const { values } = rollouts.run([index, index], 5000, createRandom(1));
  expect([values[1], Math.abs(values[0] - winProbability) < 0.02]).toEqual([values[0], true]);
});

test('the paired test finds no gain between equal limits, and a gain from looking ahead', () => {
  const simulator = simulatorOf('10x10/22');
  const gains = (...efforts) =>
    Array.from({ length: 40 }, (_, game) =>
      gainIn(
        simulator,
        new Rollouts(simulator),
        game,
        efforts.map((effort) => (solver) => chooseGuess(solver, limitsOf(effort)).index),
      ),
    );
  expect(describeGains(gains('fast', 'fast'))).toBe('0.000 ± 0.000 points over 40 games');
  expect(meanOf(gains('fast', 'normal'))).toBeGreaterThan(0.005);
});

test('a guess loses what exact values say, and only the part of a noisy difference that is likely to be real', () => {
  const sample = (values, noise) => ({ values, expected: noise > 0 ? [0, 0] : values, noise });
  expect(lossesOf([sample([0.25, 0.5], 0), sample([0.5, 0.25], 0)])).toEqual([0.25, 0]);
  // A difference of 0.25 between two values is a variance of 1/32.
  expect(lossesOf([sample([0.25, 0.5], 1 / 32)])).toEqual([0]);
  expect(lossesOf([sample([0.25, 0.5], 1 / 64)])).toEqual([0.125]);
});

test('a sampled endgame compares the guess that was played with perfect play', () => {
  const simulator = simulatorOf('6x6/10');
  const samples = [28, 38, 46, 52]
    .flatMap((game) => sampleGuesses(simulator, new Rollouts(simulator), game))
    .filter(({ sample }) => sample?.noise === 0 && sample.values.length === 2);
  expect(samples.length).toBeGreaterThan(0);
  for (const { sample } of samples) {
    const [played, best] = sample.values;
    expect([played > 0, played <= best, best < 1]).toEqual([true, true, true]);
  }
  expect(samples.some(({ sample }) => sample.values[0] < sample.values[1])).toBe(true);
});

test('a network with random weights learns the targets of a game of self-play', () => {
  const [simulator, random] = [simulatorOf('beginner'), createRandom(1)];
  const trained = new Expectimax(simulator.solver.counter, new Network(parseWeights(WEIGHTS)));
  const examples = selfPlay(simulator, trained, 0, random);
  const learner = new Learner(initialWeights(random), random);
  const network = new Network(learner.averagedWeights);
  const error = () =>
    meanOf(
      examples.map(({ features, target }) => Math.abs(Math.exp(network.logWinChance(features)) - target)),
    );
  for (const example of examples) learner.add(example);
  expect(error()).toBeGreaterThan(0.2);
  for (let step = 0; step < 700; step++) learner.step(0.002);
  expect(error()).toBeLessThan(0.05);
});

test('the blend solves the equations that the appraisals add up to', () => {
  const simulator = simulatorOf('10x10/22');
  const equations = emptyEquations();
  for (let game = 0; game < 4; game++) {
    for (const appraisal of appraiseGame(simulator, new Rollouts(simulator), game))
      addAppraisal(equations, simulator, appraisal);
  }
  const blend = solveEquations(equations);
  expect(Math.max(...blend)).toBeGreaterThan(0.01);
  for (const row of equations)
    expect(blend.reduce((sum, weight, at) => sum + weight * row[at], 0)).toBeCloseTo(row[TERM_COUNT], 6);
});

test('tuning writes to the folder that holds the fitted files', () => {
  expect(readdirSync(FITTED_FOLDER).sort()).toEqual(['blend.ts', 'openings.ts', 'weights.ts']);
});
