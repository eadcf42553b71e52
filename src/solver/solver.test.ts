import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { shown, smallPositions } from '../../tests/support/generators/small-positions.js';
import { around, coveredIn, layoutsOf, winsAfter } from '../../tests/support/oracles/brute-force.js';
import { HAS_REFERENCES, positionFromClues, references } from '../../tests/support/positions.js';
import { createRandom } from '../engine/random.js';
import { analyse, bestMove, deal, parseBoard } from '../index.js';

const largestError = (found, expected) =>
  expected.reduce((worst, risk, cell) => Math.max(worst, Math.abs((risk ?? 0) - found[cell])), 0);

describe('against brute force', () => {
  test('risks and proofs agree, and so does whether a position is possible', () => {
    let impossible = 0;
    fc.assert(
      fc.property(smallPositions(12), fc.nat(), fc.nat(5), ({ position, mines }, pick, twist) => {
        const cell = pick % position.cells.length;
        if (twist === 0) position.knownMines = mines.slice(0, 1);
        if (twist === 1 && position.cells[cell] >= 0) position.cells[cell] = (position.cells[cell] + 1) % 9;
        if (twist === 2) position.mines = cell % 8;
        const layouts = layoutsOf(position);
        if (layouts.length === 0) {
          impossible++;
          expect(() => analyse(position)).toThrow(expect.objectContaining({ code: 'impossible-position' }));
          return;
        }
        const risks = Array.from(
          position.cells,
          (_, one) => layouts.filter((layout) => layout.has(one)).length / layouts.length,
        );
        const { mineProbability, ...proofs } = analyse(position);
        const proven = (risk) => coveredIn(position).filter((one) => risks[one] === risk);
        expect(largestError(mineProbability, risks)).toBeLessThan(1e-12);
        expect(proofs).toEqual({ safe: proven(0), mines: proven(1), exact: true });
      }),
      { numRuns: 1000 },
    );
    expect(impossible).toBeGreaterThan(50);
  });

  test('the best move of an endgame wins as often as any', () => {
    let guesses = 0;
    fc.assert(
      fc.property(smallPositions(7), ({ position }) => {
        const [layouts, covered] = [layoutsOf(position), coveredIn(position)];
        const wins = (cell) => winsAfter(position, layouts, covered, cell) / layouts.length;
        const best = Math.max(...covered.map(wins));
        const move = bestMove(position);
        guesses += Number(move.mineProbability > 0);
        expect([wins(move.cell), move.winProbability]).toEqual([best, best]);
      }),
      { numRuns: 400 },
    );
    expect(guesses).toBeGreaterThan(50);
  });
});

describe.runIf(HAS_REFERENCES)('against the reference answers', () => {
  test.each(['positions', 'hard'])('%s.jsonl, to 1e-9', (name) => {
    for (const position of references(name)) {
      const { mineProbability, exact } = analyse(position);
      expect([exact, largestError(mineProbability, position.mineProbability) < 1e-9]).toEqual([true, true]);
    }
  });

  test.each(['normal', 'max'])('every endgame is played perfectly at effort %s', (effort) => {
    for (const position of references('endgames')) {
      const { cell, winProbability } = bestMove(position, { effort });
      expect(position.optimalCells).toContainEqual([
        cell % position.width,
        Math.floor(cell / position.width),
      ]);
      expect(winProbability).toBeCloseTo(position.optimalWinProbability, 9);
    }
  });
});

describe('large boards', () => {
  /** Islands of two 1s that share four cells, and have three more each. One mine there, or two. */
  function islands(count, mines) {
    const cells = new Int8Array(1_000_000).fill(-1);
    for (let at = 0; at < count; at++) {
      const cell = (1 + 4 * Math.floor(at / 200)) * 1000 + 1 + 5 * (at % 200);
      cells.fill(1, cell, cell + 2);
    }
    return { width: 1000, height: 1000, mines, cells };
  }

  test.each([
    [3000, 150_000],
    [3000, 3010],
    [500, 900_000],
  ])('%i islands with %i mines in a million cells', (count, mines) => {
    // With j islands of two mines there are C(count, j) 9^j 4^(count - j) C(interior, mines - count - j) layouts.
    const interior = 1_000_000 - 12 * count;
    const logs = [0];
    for (let j = 0; j < Math.min(count, mines - count); j++) {
      const inInterior = mines - count - j;
      logs.push(
        logs[j] + Math.log((((count - j) / (j + 1)) * (9 / 4) * inInterior) / (interior - inInterior + 1)),
      );
    }
    const weights = logs.map((log) => Math.exp(log - Math.max(...logs)));
    const doubles = weights.reduce((sum, weight, j) => sum + weight * j, 0) / weights.reduce((a, b) => a + b);

    const { mineProbability, ...proofs } = analyse(islands(count, mines));
    const expected = [doubles / count / 3, (1 - doubles / count) / 4, (mines - count - doubles) / interior];
    expect(
      largestError(
        [0, 1, 999_999].map((cell) => mineProbability[cell]),
        expected,
      ),
    ).toBeLessThan(1e-10);
    expect(proofs).toEqual({ safe: [], mines: [], exact: true });
  });

  test('a mine total that the frontier uses up proves the interior safe', () => {
    const { safe, mineProbability } = analyse(islands(3000, 3000));
    expect([safe.length, mineProbability[1]]).toEqual([1_000_000 - 3000 * 6, 0.25]);
    expect(() => analyse(islands(3000, 2999))).toThrow(/total of 2999/);
  });

  test('a frontier with more layouts than a double holds is exact', () => {
    const rows = Array.from({ length: 5 }, (_, row) => (row === 2 ? '.4'.repeat(500) : '.'.repeat(1000)));
    rows[2] = `${rows[2].slice(0, -1)}.`;
    const { mineProbability, exact } = analyse(positionFromClues(rows, 2000));
    const near = around({ width: 1000, height: 5 }, 2501).reduce(
      (sum, cell) => sum + mineProbability[cell],
      0,
    );
    expect([exact, near, mineProbability.reduce((a, b) => a + b)]).toEqual([
      true,
      expect.closeTo(4, 9),
      expect.closeTo(2000, 7),
    ]);
  });

  test.each(['40x40/35%', '300x300/30%'])(
    'a position too hard to count on %s gives sound proofs, and estimates that nearly meet the clues',
    (name) => {
      const board = parseBoard(name);
      const random = createRandom(name);
      const mines = deal(board, 0, { seed: name });
      const position = shown(board, mines, () => random(100) < 35);
      const found = analyse(position);
      const layout = new Set(mines);
      expect([found.exact, found.safe.length > 0, found.mines.length > 0]).toEqual([false, true, true]);
      expect([
        found.safe.filter((cell) => layout.has(cell)),
        found.mines.filter((cell) => !layout.has(cell)),
      ]).toEqual([[], []]);
      const misses = [...position.cells.keys()]
        .filter((cell) => position.cells[cell] >= 0)
        .map((cell) =>
          Math.abs(
            around(board, cell).reduce((sum, near) => sum + found.mineProbability[near], 0) -
              position.cells[cell],
          ),
        );
      expect(misses.reduce((a, b) => a + b) / misses.length).toBeLessThan(0.02);
      expect(found.mineProbability.reduce((a, b) => a + b) / board.mines).toBeCloseTo(1, 3);
      expect(bestMove(position).mineProbability).toBe(0);
    },
  );
});

test.each([
  [['4.', '..'], 2, [0], /the 4 at row 1, column 1 cannot be met/],
  [['121', '...', '111'], 2, [1, 7], /the 2 at row 1, column 2; the 1 at row 3, column 2/],
  [['.....', '1.1.0', '.....', '..1..'], 9, [], /total of 9/],
])('the error for %j points at its conflict', (rows, mines, clues, message) => {
  const position = positionFromClues(rows, mines);
  const error = { code: 'impossible-position', message: expect.stringMatching(message), clues };
  expect(() => analyse(position)).toThrow(expect.objectContaining(error));
});

test.each([
  ['invalid-position', () => analyse({ width: 2, height: 2, mines: 1, cells: [-1] })],
  ['invalid-position', () => analyse({ width: 2, height: 1, mines: 1, cells: [-1, 9] })],
  ['invalid-position', () => analyse({ ...positionFromClues(['1.'], 1), knownMines: [0] })],
  ['invalid-position', () => analyse()],
  ['invalid-option', () => bestMove(positionFromClues(['..'], 1), { effort: 'huge' })],
  ['no-move', () => bestMove(positionFromClues(['1.'], 1))],
])('a mistake has its code: %s (%#)', (code, mistake) => {
  expect(mistake).toThrow(expect.objectContaining({ code }));
});
