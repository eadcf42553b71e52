import { expect, test } from 'vitest';
import { COACH_MESSAGES } from '../../tests/support/coach-messages.js';
import { situationsFromPlay } from '../../tests/support/generators/situations.js';
import { coveredIn, layoutsOf, winsAfter } from '../../tests/support/oracles/brute-force.js';
import { checkMarks, readProof } from '../../tests/support/oracles/page-checker.js';
import { positionFromClues, positionFromLayout } from '../../tests/support/positions.js';
import { createRandom } from '../engine/random.js';
import { describePage } from '../i18n/sentences/coach.js';
import { analyse } from '../index.js';
import { verdict } from './verdict.js';

test('every verdict is what trying every layout shows, and its proof is true', () => {
  const kinds = {};
  for (const { situation, layout, pick } of situationsFromPlay('5x4/5', 150)) {
    const { position, flags } = situation;
    const covered = coveredIn(position);
    if (covered.length > 12) continue;
    const layouts = layoutsOf(position);
    const riskOf = (cell) => layouts.filter((one) => one.has(cell)).length / layouts.length;
    const cell = pick(covered.filter((one) => layout[one]));
    const wrongFlags = flags.filter((flag) => !layout[flag]);
    const [page, ...proof] = verdict({ ...situation, cell, wrongFlags });
    const [{ kind, risk, bestRisk }] = page.lines;
    const marked = page.marks.flatMap(({ cells }) => cells);
    const proven = () =>
      readProof(
        position,
        proof,
        flags.filter((flag) => flag !== cell || kind !== 'was-mine').filter((flag) => riskOf(flag) === 1),
      );
    kinds[kind] = (kinds[kind] ?? 0) + 1;
    checkMarks(position, page);

    if (wrongFlags.length > 0) {
      expect([kind, marked]).toEqual(['fatal-flag', wrongFlags]);
      expect(proof.length > 0).toBe(wrongFlags.some((flag) => riskOf(flag) === 0));
      if (proof.length > 0) expect(proven().cells.some((one) => wrongFlags.includes(one))).toBe(true);
    } else if (position.knownMines.includes(cell)) expect(kind).toBe('was-known');
    else if (riskOf(cell) === 1) {
      expect([kind, proven()]).toEqual(['was-mine', { mine: true, cells: expect.arrayContaining([cell]) }]);
    } else if (covered.some((one) => riskOf(one) === 0)) {
      expect([kind, proven()]).toEqual(['needless', { mine: false, cells: marked }]);
    } else {
      expect([kind, risk]).toEqual(['forced', expect.closeTo(riskOf(cell), 9)]);
      expect(bestRisk).toEqual(marked.length > 0 ? expect.closeTo(riskOf(marked[0]), 9) : null);
    }
  }
  expect(Object.keys(kinds).sort()).toEqual(['fatal-flag', 'forced', 'needless', 'was-known', 'was-mine']);
  expect(Math.min(kinds.forced, kinds.needless, kinds['was-mine'], kinds['fatal-flag'])).toBeGreaterThan(10);
});

test('a position that is too tangled to count is undecided, and never called a forced guess', () => {
  const random = createRandom('tangle');
  const rows = Array.from({ length: 41 }, (_, row) =>
    Array.from({ length: 41 }, (_, column) => (row % 2 && column % 2 ? 'o' : '*.'[random(2)])).join(''),
  );
  const { cells, ...board } = positionFromLayout(rows);
  const position = { ...board, cells: cells.map((clue) => (clue >= 3 && clue <= 5 ? clue : -1)) };
  expect(analyse(position)).toMatchObject({ exact: false, safe: [] });
  const pages = verdict({ position, flags: [], cell: rows.join('').indexOf('*'), wrongFlags: [] });
  expect(pages).toEqual([{ lines: [{ kind: 'undecided' }], marks: [] }]);
});

test.each([
  [null, false, 'so you had to guess. Your chance of a mine was 25%, and it was the best guess.'],
  [0.25, false, 'Your chance of a mine was 25%, the same as at the best guess, A.'],
  [0.1, false, 'Your chance of a mine was 25%. At the best guess, A, it was 10%.'],
  [0.3, false, 'The best guess, A, was riskier at 30%, but likelier to lead to a win.'],
  [0.1, true, 'The numbers alone showed no safe cell. Your chance of a mine was about 25%.'],
])('a forced guess is compared with a best risk of %s', (bestRisk, approximate, words) => {
  const page = { lines: [{ kind: 'forced', risk: 0.25, bestRisk, approximate }], marks: [] };
  expect(describePage(page, COACH_MESSAGES.en)).toContain(words);
});

test('in an endgame, a forced guess is judged by its exact chance to win', () => {
  const position = positionFromClues(['1...', '....'], 3);
  const layouts = layoutsOf(position);
  const chanceAfter = (cell) => winsAfter(position, layouts, coveredIn(position), cell) / layouts.length;
  const best = Math.max(...coveredIn(position).map(chanceAfter));
  const judged = coveredIn(position).map((cell) => {
    const [{ lines }] = verdict({ position, flags: [], cell, wrongFlags: [] });
    const isBest = chanceAfter(cell) === best;
    expect(lines[0].bestRisk === null).toBe(isBest);
    expect(lines.slice(1)).toEqual(
      isBest ? [] : [{ kind: 'compare-chances', yours: chanceAfter(cell), best }],
    );
    return isBest;
  });
  // Several guesses tie for the best, and some are worse.
  expect([judged.filter(Boolean).length > 1, judged.includes(false)]).toEqual([true, true]);
});
