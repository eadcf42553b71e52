import { expect, test } from 'vitest';
import { situationsFromPlay } from '../../../tests/support/generators/situations.js';
import { coveredIn } from '../../../tests/support/oracles/brute-force.js';
import { hint } from '../hint.js';
import { nextQuestion } from '../quiz.js';
import { commentOn } from '../review/comment.js';
import { study } from '../study.js';
import { verdict } from '../verdict.js';
import { withSteadyLetters } from './letters.js';
import { letteredMark, linePage } from './page.js';

/** Gives the letters that come to mark other cells without the page saying so. */
function silentChanges(pages) {
  const meanings = new Map();
  return pages.flatMap(({ lines, marks }) => {
    for (const letter of lines.find(({ kind }) => kind === 'reused')?.letters ?? []) meanings.delete(letter);
    return marks.flatMap(({ letter, cells }) => {
      const [before, now] = [meanings.get(letter), [...cells].sort().join()];
      meanings.set(letter, now);
      return letter && before && before !== now ? letter : [];
    });
  });
}

test('a letter marks the same cells on every page of a hint, a verdict, a study and a review', () => {
  const counts = { all: 0, long: 0, reusing: 0 };
  const games = [
    ['5x5/7', 40],
    ['9x9/20', 15],
    ['expert', 1],
  ];
  for (const { situation, layout, pick } of games.flatMap((args) => [...situationsFromPlay(...args)])) {
    const cell = pick(coveredIn(situation.position).filter((one) => layout[one]));
    const wrongFlags = situation.flags.filter((flag) => !layout[flag]);
    for (const pages of [
      hint(situation),
      study(situation).pages,
      verdict({ ...situation, cell, wrongFlags }),
      commentOn({ ...situation, reviewed: { judgement: 'proven', cell } }),
      commentOn({ ...situation, hesitated: true }),
    ]) {
      expect(silentChanges(pages)).toEqual([]);
      counts.all++;
      if (pages.length > 4) counts.long++;
      if (pages.some(({ lines }) => lines.at(-1).kind === 'reused')) counts.reusing++;
    }
  }
  expect(counts.long).toBeGreaterThan(100);
  expect(counts.reusing / counts.all).toBeLessThan(0.01);
});

test('in the quiz, A is the cell in question throughout its proof', () => {
  for (let seed = 0; seed < 32; seed++) {
    const { cell, proof } = nextQuestion({ side: 6, streak: seed % 16, seed: `letters ${seed}` });
    expect(silentChanges([{ lines: [], marks: [letteredMark('group', [cell])] }, ...proof])).toEqual([]);
  }
});

test('when the letters run out, the oldest is used again and the page says so, but never A', () => {
  const step = (cell) => linePage({ kind: 'plain-mines', letter: 'A' }, letteredMark('mine', [cell]));
  const pages = withSteadyLetters([0, ...Array(23).keys(), 0].map(step), [0]);
  expect(pages.map(({ marks }) => marks[0].letter).join('')).toBe('AABCDEGHJKLMNPQRSTUVWYZBA');
  expect(pages.at(-2).lines).toEqual([
    { kind: 'plain-mines', letter: 'B' },
    { kind: 'reused', letters: ['B'] },
  ]);
});
