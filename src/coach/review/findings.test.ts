import { expect, test } from 'vitest';
import { findingsOf, nextFinding } from './findings.js';

const pause = { move: 3, duration: 900, safe: 1 };
const findings = findingsOf({
  moves: ['first', 'needless', 'proven', 'blunder'].map((judgement) => ({ judgement })),
  hesitations: [pause],
});

test('findings come in the order of play, and a hesitation before the move that ended it', () => {
  expect(findings).toEqual([
    { index: 1, hesitation: null },
    { index: 3, hesitation: pause },
    { index: 3, hesitation: null },
  ]);
});

test.each([
  [null, 1, 0],
  [null, -1, 2],
  [{ index: 2, hesitation: null }, 1, 1],
  [{ index: 2, hesitation: null }, -1, 0],
  [findings[1], 1, 2],
  [findings[2], -1, 1],
  [findings[2], 1, -1],
  [findings[0], -1, -1],
])('from %j, a step of %i leads to finding %i', (from, by, wanted) => {
  expect(findings.indexOf(nextFinding(findings, from, by))).toBe(wanted);
});
