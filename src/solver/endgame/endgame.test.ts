import { expect, test } from 'vitest';
import { settled, shown } from '../../../tests/support/generators/small-positions.js';
import { clueIn, coveredIn, layoutsOf } from '../../../tests/support/oracles/brute-force.js';
import { createRandom, shuffleFront } from '../../engine/random.js';
import { SAFE } from '../deduction/knowledge.js';
import { solveEndgame, wholeBoard } from './endgame.js';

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

test.each([
  [5, 4, 5, 13, 40],
  [9, 2, 5, 13, 40],
  [17, 2, 1, 34, 1],
])(
  'on %ix%i/%i with %i cells covered, the full search is exact and the narrow one close',
  (width, height, count, covered, rounds) => {
    const random = createRandom(width);
    let shortfall = 0;
    for (let round = 0; round < rounds; round++) {
      const cells = [...Array(width * height).keys()];
      shuffleFront(cells, covered, random);
      const position = shown(
        { width, height },
        cells.slice(0, count),
        (cell) => cells.indexOf(cell) >= covered,
      );
      const wins = winsByCell(position);
      const best = Math.max(...wins.values());
      settled(position, ({ knowledge, counter, grid }) => {
        const region = wholeBoard(counter, knowledge.cellsThatAre(SAFE));
        const solve = (options) => solveEndgame(knowledge, region, options);
        const [full, narrow] = [solve({ budget: 1e9 }), solve({ budget: 1e9, narrow: true })];
        const winsAfter = ({ index }) => (index === null ? best : wins.get(grid.cellAt(index)));
        expect([full.winProbability, solve({ budget: 10 })]).toEqual([best, null]);
        expect(winsAfter(full)).toBe(best);
        // A narrow search never claims more wins than its move really has.
        expect(narrow.winProbability).toBeLessThanOrEqual(winsAfter(narrow));
        shortfall += (best - narrow.winProbability) / rounds;
      });
    }
    expect(shortfall).toBeLessThan(0.01);
  },
);
