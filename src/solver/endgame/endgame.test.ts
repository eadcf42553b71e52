import { describe, expect, test } from 'vitest';
import { expertEndgames } from '../../../tests/support/generators/endgames.js';
import { settled, shown } from '../../../tests/support/generators/small-positions.js';
import { clueIn, coveredIn, layoutsOf } from '../../../tests/support/oracles/brute-force.js';
import { HAS_REFERENCES, positionFromClues, references } from '../../../tests/support/positions.js';
import { createRandom, shuffleFront } from '../../engine/random.js';
import { bestMove } from '../guessing/best-move.js';
import { analyse } from '../solver.js';
import { analyseEndgame } from './analyse-endgame.js';
import { coverWithCliques } from './cliques.js';
import { Endgame, solveEndgame, wholeBoard } from './endgame.js';
import { listLayouts, SHOWS_MINE } from './list-layouts.js';
import { EndgameSearch } from './search.js';

/** The chance to win after opening each covered cell, by an exhaustive search with no pruning. */
function winsByCell(position) {
  const covered = coveredIn(position);
  const rows = layoutsOf(position).map((layout) =>
    covered.map((cell) => (layout.has(cell) ? -1 : clueIn(position, layout, cell))),
  );
  const known = new Map();
  const partsOf = (set, at) =>
    [...new Set(set.map((one) => rows[one][at]))]
      .filter((clue) => clue >= 0)
      .map((clue) => set.filter((one) => rows[one][at] === clue));
  const sum = (parts) => parts.reduce((all, part) => all + wins(part), 0);
  const wins = (set) => {
    if (!known.has(set.join())) {
      const splits = covered.map((_, at) => partsOf(set, at)).filter((parts) => parts.length > 1);
      known.set(set.join(), Math.max(1, ...splits.map(sum)));
    }
    return known.get(set.join());
  };
  return new Map(covered.map((cell, at) => [cell, sum(partsOf([...rows.keys()], at)) / rows.length]));
}

function randomPosition([width, height, mines, covered], random) {
  const cells = [...Array(width * height).keys()];
  shuffleFront(cells, covered, random);
  return shown({ width, height }, cells.slice(0, mines), (cell) => cells.indexOf(cell) >= covered);
}

describe('against an exhaustive search', () => {
  test.each([
    [5, 4, 5, 13, 40],
    [9, 2, 5, 13, 40],
    [4, 3, 7, 11, 20],
    [3, 3, 3, 9, 1],
    [17, 2, 1, 34, 1],
  ])('on %ix%i/%i with %i cells covered, every chance to win is exact', (...shape) => {
    const random = createRandom(shape[0]);
    let rated = 0;
    for (let round = 0; round < shape[4]; round++) {
      let position = randomPosition(shape, random);
      // Most random positions have a safe cell, so every other round looks for one that needs a guess.
      while (round % 2 === 1 && analyse(position).safe.length > 0) position = randomPosition(shape, random);
      const wins = winsByCell(position);
      const best = Math.max(...wins.values());
      const { winProbability, candidates, layouts } = analyseEndgame(position);
      expect([winProbability, layouts]).toEqual([best, layoutsOf(position).length]);
      const chances = candidates.map((candidate) => candidate.winProbability);
      expect(chances).toEqual(candidates.map(({ cell }) => wins.get(cell)));
      if (candidates.length > 0)
        expect(chances).toEqual([...wins.values()].filter(Boolean).sort((a, b) => b - a));
      expect(wins.get(bestMove(position).cell)).toBe(best);
      rated += candidates.length;
    }
    expect(rated).toBeGreaterThan(shape[4]);
  });
});

test('a cell that shows either 0 or 8 is live', () => {
  const search = new EndgameSearch({ layoutCount: 2, cellCount: 2, shown: Uint8Array.of(1, 0, 1, 8) }, 1e9);
  expect(search.winsAfter(0, 2, 0, 0)).toBe(2);
});

test('cliques cover each layout once, and no two layouts of a clique can be told apart', () => {
  for (const position of expertEndgames('cliques', 10, [100, 1000])) {
    const table = settled(position, ({ knowledge, counter }) =>
      listLayouts(knowledge, wholeBoard(counter), 1e9),
    );
    const rowOf = (layout) => table.shown.subarray(layout * table.cellCount, (layout + 1) * table.cellCount);
    const differ = (a, b) =>
      rowOf(a).some((value, cell) => ![SHOWS_MINE, value].includes(rowOf(b)[cell]) && value !== SHOWS_MINE);
    const cliques = coverWithCliques(table);
    expect(cliques.flat().sort((a, b) => a - b)).toEqual([...Array(table.layoutCount).keys()]);
    expect(cliques.filter((clique) => clique.some((a) => clique.some((b) => differ(a, b))))).toEqual([]);
    expect(cliques.length).toBeLessThan(table.layoutCount);
  }
});

describe('limits', () => {
  test('a search that runs out of budget gives no answer', () => {
    const [position] = expertEndgames('budget', 1, [500, 1000]);
    const solve = (budget) =>
      settled(position, ({ knowledge, counter }) => solveEndgame(knowledge, wholeBoard(counter), budget));
    const answers = [10, 1e3, 1e4, 3e4, 1e5, 3e5, 1e6].map(solve);
    expect(answers[0]).toBeNull();
    const unfinished = settled(positionFromClues(['.'.repeat(20)], 4), ({ knowledge, counter }) =>
      Endgame.of(knowledge, wholeBoard(counter), 1e6),
    );
    expect(unfinished.bestMove()).toBeNull();
    for (const answer of answers) expect([null, solve(Infinity)]).toContainEqual(answer);
  });

  test('fresh endgames of up to 1,000 layouts are solved alike at efforts normal and max', () => {
    for (const position of expertEndgames('small', 100, [300, 1000])) {
      const [best] = analyseEndgame(position, { only: [] }).candidates;
      expect(bestMove(position, { effort: 'normal' })).toEqual(best);
      expect(bestMove(position, { effort: 'max' })).toEqual(best);
    }
  });

  test('fresh endgames of several thousand layouts have every guess rated', () => {
    for (const position of expertEndgames('large', 10, [3000, 5000])) {
      const { complete, candidates } = analyseEndgame(position);
      expect([complete, candidates[0]]).toEqual([true, bestMove(position, { effort: 'max' })]);
    }
  });

  test('a larger endgame is solved only on request, with progress that rises to the end', () => {
    const [position] = expertEndgames('larger', 1, [10_000, 11_000]);
    const quick = analyseEndgame(position);
    expect(quick).toEqual({
      layouts: expect.any(Number),
      winProbability: null,
      candidates: [],
      complete: false,
    });
    const shares = [];
    const exact = analyseEndgame(position, { exact: true, onProgress: (share) => shares.push(share) });
    expect(exact).toMatchObject({ layouts: quick.layouts, complete: true });
    expect(exact.winProbability).toBe(exact.candidates[0].winProbability);
    expect([shares, shares[0], shares.at(-1)]).toEqual([shares.toSorted((a, b) => a - b), 0, 1]);
  });

  test.each([
    ['layouts', positionFromClues(Array(5).fill('.....'), 5)],
    ['cells', positionFromClues(Array(15).fill('.'.repeat(15)), 1)],
  ])('a position with too many %s is not searched even on request', (_, position) => {
    expect(analyseEndgame(position, { exact: true })).toEqual({
      layouts: null,
      winProbability: null,
      candidates: [],
      complete: true,
    });
  });
});

test.runIf(HAS_REFERENCES)('the large reference endgames are solved exactly', () => {
  for (const position of references('large-endgames')) {
    const { layouts, winProbability, complete } = analyseEndgame(position);
    expect([layouts, complete]).toEqual([position.layouts, true]);
    expect(winProbability).toBeCloseTo(position.optimalWinProbability, 9);
  }
});
