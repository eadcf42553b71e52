import fc from 'fast-check';
import { expect, test } from 'vitest';
import { settled, smallPositions } from '../../../tests/support/generators/small-positions.js';
import { clueIn, coveredIn, layoutsOf, winsAfter } from '../../../tests/support/oracles/brute-force.js';
import { positionFromClues } from '../../../tests/support/positions.js';
import { createRandom } from '../../engine/random.js';
import { bestMove, createBot, parseBoard } from '../../index.js';
import { UNKNOWN } from '../deduction/knowledge.js';
import { FEATURE_COUNT } from '../evaluation/feature-layout.js';
import { FiftyFiftyEstimate } from '../evaluation/fifty-fifty-estimate.js';
import { BLEND } from '../evaluation/fitted/blend.js';
import { OPENINGS } from '../evaluation/fitted/openings.js';
import { WEIGHTS } from '../evaluation/fitted/weights.js';
import { FrontierMap } from '../evaluation/frontier-map.js';
import {
  FIRST_LAYER_SIZE,
  Network,
  OUTPUT_START,
  parseWeights,
  SECOND_LAYER_SIZE,
  SECOND_LAYER_START,
  SKIP_START,
  WEIGHT_COUNT,
} from '../evaluation/network.js';
import { playGame } from '../match.js';
import { Expectimax } from './expectimax.js';
import { TERM_COUNT } from './rank-guesses.js';

const weights = parseWeights(WEIGHTS);
const searchOf = ({ counter }) => new Expectimax(counter, new Network(weights));
const estimateOf = (position) => settled(position, (solver) => searchOf(solver).evaluate());

test('the network is two rectified layers and a skip connection, and the fitted files have its sizes', () => {
  expect([weights.length, BLEND.length]).toEqual([WEIGHT_COUNT, TERM_COUNT]);
  const random = createRandom(1);
  const features = Array.from({ length: FEATURE_COUNT }, () => random(3) / 10);
  const dot = (inputs, first, step) =>
    inputs.reduce((sum, input, at) => sum + input * weights[first + at * step], 0);
  const layer = (inputs, first, units) =>
    Array.from({ length: units }, (_, unit) => Math.max(0, dot(inputs, first + unit, units)));
  const second = layer(
    layer(features, 0, FIRST_LAYER_SIZE).with(0, 1),
    SECOND_LAYER_START,
    SECOND_LAYER_SIZE,
  );
  expect(new Network(weights).logWinChance(Float64Array.from(features))).toBeCloseTo(
    dot(second, OUTPUT_START, 1) + dot(features, SKIP_START, 1),
    9,
  );
});

test('the static evaluation is calibrated: low, middling and high ones match how often those games are won', () => {
  const bot = createBot();
  const seen = [];
  for (let game = 0; game < 600; game++) {
    const estimates = [];
    const { won } = playGame(
      { board: parseBoard('expert'), firstClick: 'safe', seed: 'test' },
      game,
      (position) => {
        const cells = bot(position);
        if (cells.length === 1 && position.cells[0] >= 0) estimates.push(estimateOf(position));
        return cells;
      },
    );
    seen.push(...estimates.map((estimate) => ({ estimate, won })));
  }
  for (const [from, to] of [
    [0, 0.45],
    [0.45, 0.7],
    [0.7, 1.1],
  ]) {
    const some = seen.filter(({ estimate }) => estimate >= from && estimate < to);
    const error = some.reduce((sum, { estimate, won }) => sum + estimate - won, 0) / some.length;
    expect(Math.abs(error)).toBeLessThan(0.06);
  }
});

test('a search meets each number with its true chance, and without a limit comes close to perfect play', () => {
  const shortfalls = [];
  fc.assert(
    fc.property(smallPositions(6), ({ position }) =>
      settled(position, (solver) => {
        const { knowledge, risks, grid } = solver;
        const [index] = knowledge.cellsThatAre(UNKNOWN);
        if (index === undefined) return;
        const [layouts, cell] = [layoutsOf(position), grid.cellAt(index)];
        const counts = [];
        for (const layout of layouts.filter((one) => !one.has(cell))) {
          const clue = clueIn(position, layout, cell);
          counts[clue] = (counts[clue] ?? 0) + 1;
        }
        const [before, met] = [[...knowledge.state], []];
        const chance = searchOf(solver).searchedValue({ index, risk: risks[index] }, Infinity, (one) =>
          met.push(one),
        );
        expect(met).toEqual(counts.flatMap((count) => expect.closeTo(count / layouts.length, 12)));
        expect([...knowledge.state]).toEqual(before);
        shortfalls.push(winsAfter(position, layouts, coveredIn(position), cell) / layouts.length - chance);
      }),
    ),
    { numRuns: 500 },
  );
  expect(shortfalls.length).toBeGreaterThan(50);
  expect(Math.min(...shortfalls)).toBeGreaterThan(-1e-12);
  expect(shortfalls.filter((shortfall) => shortfall > 1e-12).length).toBeLessThan(shortfalls.length / 10);
});

test('a pair of interior cells between the edge and known mines is a 50/50 as often as it holds one mine', () => {
  const position = { ...positionFromClues(Array(6).fill('......'), 9), knownMines: [2, 8] };
  const { enclosedPairs } = settled(position, ({ counter }) => {
    const map = new FrontierMap(counter);
    const estimate = new FiftyFiftyEstimate(map);
    map.update();
    estimate.update();
    return estimate;
  });
  expect(enclosedPairs).toBeCloseTo(2 * (7 / 34) * (27 / 34), 12);
});

test('effort max follows the opening book, but not where the mine total differs', () => {
  let others = 0;
  for (const [opening, cell] of Object.entries(OPENINGS)) {
    const [name, ...known] = opening.split(' ');
    const board = parseBoard(name);
    const mines = new Set(
      known.filter((word) => word.endsWith('*')).map((word) => Number.parseInt(word, 10)),
    );
    const cells = new Int8Array(board.width * board.height).fill(-1);
    for (const [open, need] of known
      .filter((word) => word.includes('='))
      .map((word) => word.split('=').map(Number))) {
      cells[open] = need + clueIn(board, mines, open);
    }
    expect([cells[cell], mines.has(cell)]).toEqual([-1, false]);
    expect(bestMove({ ...board, cells }, { effort: 'max' }).cell).toBe(cell);
    others += Number(bestMove({ ...board, mines: board.mines + 1, cells }, { effort: 'max' }).cell !== cell);
  }
  expect(others).toBeGreaterThan(10);
});
