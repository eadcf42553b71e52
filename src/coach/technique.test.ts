import { describe, expect, test } from 'vitest';
import { situationsFromPlay } from '../../tests/support/generators/situations.js';
import { around, choices, coveredIn } from '../../tests/support/oracles/brute-force.js';
import { follows } from '../../tests/support/oracles/proof-checker.js';
import { orientationsOf, positionFromClues, positionFromLayout } from '../../tests/support/positions.js';
import { parseBoard } from '../engine/board.js';
import { GameState } from '../engine/game.js';
import { createRandom } from '../engine/random.js';
import { GRADES } from '../engine/rules.js';
import { dealNoGuess } from '../generator/generate.js';
import { analyse } from '../solver/solver.js';
import { proofPages } from './explanation/proof-pages.js';
import { gradeOf, harderOf, TECHNIQUES, techniqueOfCell, techniqueOfProof } from './technique.js';

const PATTERNS = ['1-1', '1-2', '1-2-1', '1-2-2-1'];

/**
 * A drawing has `*` for a mine, `.` for a covered safe cell, `o` for an open one and `F` for a mine that may be
 * flagged. The cell in question is `S` if it is safe and `M` if it is a mine.
 */
function techniqueIn(rows, { flagged = false } = {}) {
  const signs = [...rows.join('')];
  const position = positionFromLayout(rows.map((row) => row.replace(/[FM]/g, '*')));
  const flags = [...signs.keys()].filter((cell) => flagged && signs[cell] === 'F');
  const cell = signs.findIndex((sign) => sign === 'S' || sign === 'M');
  return techniqueOfCell({ position, flags }, cell);
}

test('the ids are in order of hardness, and each has the grade that the generator uses', () => {
  expect(TECHNIQUES.map((technique) => [technique, gradeOf(technique)])).toEqual([
    ['single', 'single'],
    ...[...PATTERNS, 'pair'].map((technique) => [technique, 'pair']),
    ['deep', 'deep'],
    ['mine-count', 'deep'],
  ]);
  for (const [easier, harder] of choices(TECHNIQUES, 2))
    expect([harderOf(easier, harder), harderOf(harder, easier)]).toEqual([harder, harder]);
});

test.each([
  ['single', 'a clue with one covered cell', ['oM..*']],
  ['single', 'a chain of single clues', ['oFoS.*']],
  ['1-1', 'a 1-1 from the edge', ['*.S*.', 'oo...']],
  ['1-1', 'a reduced 1-1', ['*.S*..*', 'ooooooo', 'oFoooFo', 'ooooooo']],
  ['1-2', 'the mine of a 1-2', ['*.M*..**.*', 'oooooooooo']],
  ['1-2', 'the safe cell of a 1-2', ['*.**.S**.*', 'oooooooooo']],
  ['1-2', 'a reduced 1-2', ['*.*M..**.*', 'oooooooooo', 'ooooFooooo', 'oooooooooo']],
  ['1-2-1', 'a mine of a 1-2-1', ['M.*', 'ooo']],
  ['1-2-1', 'the middle of a 1-2-1', ['*S*', 'ooo']],
  ['1-2-1', 'the cell beside a 1-2-1', ['S*.*.', 'ooooo']],
  ['1-2-1', 'a reduced 1-2-1', ['*S*', 'ooo', 'oFo', 'ooo']],
  ['1-2-2-1', 'a mine of a 1-2-2-1', ['.M*.', 'oooo']],
  ['1-2-2-1', 'the end of a 1-2-2-1', ['S**.', 'oooo']],
  ['1-2-2-1', 'a reduced 1-2-2-1', ['S**.', 'oooo', 'oooF', 'oooo']],
  ['pair', 'two clues side by side that are no named pattern', ['*.S.', 'oo..', '*..*']],
  ['pair', 'two clues that touch at a corner', ['o*..', '.oS.', '...*']],
  ['deep', 'three clues together', ['o*S', '.o.', '.*o']],
  ['mine-count', 'the total alone', ['oF.S']],
  ['mine-count', 'the total with a clue', ['*o.S']],
  ['mine-count', 'a mine that only the total shows', ['*o.M']],
  [null, 'a guess', ['*oS']],
])('%s is the technique of %s, however it is turned and with or without flags', (technique, _, drawing) => {
  for (const rows of orientationsOf(drawing)) {
    expect([techniqueIn(rows), techniqueIn(rows, { flagged: true })], `${rows}`).toEqual([
      technique,
      technique,
    ]);
  }
});

describe('what the player already knows', () => {
  test('a right flag counts as a known mine, so only the work that is left is classified', () => {
    const rows = ['FS*', 'ooo'];
    expect([techniqueIn(rows), techniqueIn(rows, { flagged: true })]).toEqual(['1-2-1', 'single']);
  });

  test('a flag that cannot be proven, or that is on the cell itself, changes nothing', () => {
    expect(techniqueIn(['F.S*.', 'oo...'], { flagged: true })).toBe('1-1');
    expect(techniqueOfCell({ position: positionFromLayout(['*.*', 'ooo']), flags: [0] }, 0)).toBe('1-2-1');
  });

  test('an open cell and an exploded mine have no technique', () => {
    const situation = { position: { ...positionFromClues(['.1.'], 1), knownMines: [0] }, flags: [] };
    expect([0, 1, 2].map((cell) => techniqueOfCell(situation, cell))).toEqual([null, null, 'single']);
  });
});

test('a proof has the technique of its hardest step, wherever that stands', () => {
  const position = positionFromLayout(['*.*', 'ooo']);
  const step = (clues, safe, mines) => ({ clues, usesMineCount: false, safe, mines });
  const steps = [step([3, 4], [], [2]), step([5], [1], [])];
  expect(techniqueOfProof({ position, steps })).toBe('1-2-1');
  expect(techniqueOfProof({ position: { ...position, knownMines: [2] }, steps: steps.slice(1) })).toBe(
    'single',
  );
});

/** For each provable cell, the least that proves it: one clue at a time, two, all the clues, or the total as well. */
function bruteForceLevels(position) {
  const known = new Map(position.knownMines.map((cell) => [cell, true]));
  const levels = new Map();
  const clues = [...position.cells.keys()].filter(
    (cell) => position.cells[cell] >= 0 && around(position, cell).some((near) => position.cells[near] < 0),
  );
  const stages = [
    ['single', [...choices(clues, 1)]],
    ['pair', [...choices(clues, 1), ...choices(clues, 2)]],
    ['deep', [clues]],
    ['mine-count', [clues]],
  ];
  for (const [level, sets] of stages) {
    for (let before = -1; known.size > before; ) {
      before = known.size;
      for (const set of sets) {
        const step = { clues: set, usesMineCount: level === 'mine-count', safe: [], mines: [] };
        const reached = step.usesMineCount
          ? coveredIn(position)
          : set.flatMap((clue) => around(position, clue));
        for (const cell of new Set(reached.filter((one) => position.cells[one] < 0 && !known.has(one)))) {
          const kind = ['safe', 'mines'].find((one) => follows(position, { ...step, [one]: [cell] }, known));
          if (!kind) continue;
          known.set(cell, kind === 'mines');
          levels.set(cell, level);
        }
      }
    }
  }
  return levels;
}

/** Whether some run of clues reads as the pattern once some of the provable mines around each are subtracted. */
function showsPattern(position, name, mines) {
  const { width, cells } = position;
  const canNeed = (clue, need) =>
    cells[clue] >= need &&
    cells[clue] - around(position, clue).filter((one) => mines.includes(one)).length <= need;
  const needs = name.split('-').map(Number);
  const readsFrom = (first, stride) =>
    needs.every((need, at) => {
      const clue = first + at * stride;
      return canNeed(clue, need) && (at === 0 || around(position, clue).includes(clue - stride));
    });
  return [...cells.keys()].some((first) => [1, -1, width, -width].some((stride) => readsFrom(first, stride)));
}

test('every covered cell of small games has the technique that trying every layout gives', () => {
  const counts = Object.fromEntries(TECHNIQUES.map((technique) => [technique, 0]));
  for (const { situation, analysis } of situationsFromPlay('5x5/6', 120)) {
    const { position } = situation;
    if (coveredIn(position).length > 16) continue;
    const levels = bruteForceLevels(position);
    for (const cell of coveredIn(position)) {
      const technique = techniqueOfCell({ position, flags: [] }, cell, analysis);
      const isPattern = PATTERNS.includes(technique);
      expect(isPattern ? 'pair' : technique).toBe(levels.get(cell) ?? null);
      if (isPattern) expect(showsPattern(position, technique, analysis.mines)).toBe(true);
      if (technique) counts[technique]++;
    }
  }
  // A 1-2-2-1 seldom fits on so small a board.
  expect(TECHNIQUES.filter((technique) => technique !== '1-2-2-1' && counts[technique] < 3)).toEqual([]);
});

test("a cell's pattern is one that the coach names when it proves that cell", () => {
  let named = 0;
  for (const { situation, analysis } of situationsFromPlay('9x9/16', 30)) {
    const { position, flags } = situation;
    for (const cell of analysis.safe) {
      const technique = techniqueOfCell(situation, cell, analysis);
      if (!PATTERNS.includes(technique)) continue;
      const { pages } = proofPages({ position, flags }, analysis, [cell]);
      expect(pages.flatMap(({ lines }) => lines).map(({ name }) => name)).toContain(technique);
      named++;
    }
  }
  expect(named).toBeGreaterThan(100);
});

test.each(GRADES)('a no-guess layout of grade %s takes a technique of just that grade', (grade) => {
  const board = parseBoard('8x8/12');
  for (let seed = 0; seed < 8; seed++) {
    const { layout } = dealNoGuess(board, 0, grade, createRandom(seed));
    const game = new GameState(board, {}, () => layout);
    let hardest = 'single';
    for (game.open(0); !game.over; ) {
      const position = game.position();
      const analysis = analyse(position);
      const techniques = analysis.safe.map((cell) =>
        techniqueOfCell({ position, flags: [] }, cell, analysis),
      );
      const easiest = TECHNIQUES.find((technique) => techniques.includes(technique));
      hardest = harderOf(hardest, easiest);
      for (const [at, cell] of analysis.safe.entries()) if (techniques[at] === easiest) game.open(cell);
    }
    expect(gradeOf(hardest)).toBe(grade);
  }
});
