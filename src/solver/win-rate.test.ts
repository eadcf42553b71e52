import { expect, test } from 'vitest';
import { pairedDifference, winInterval } from './win-rate.js';

test('the intervals of a win rate and of a paired difference match known values', () => {
  expect(winInterval(50, 100)).toEqual([expect.closeTo(0.4038, 4), expect.closeTo(0.5962, 4)]);
  expect(pairedDifference(Uint8Array.of(1, 1, 0, 0), Uint8Array.of(1, 0, 0, 0))).toEqual({
    mean: 0.25,
    interval: [expect.closeTo(-0.1743, 4), expect.closeTo(0.6743, 4)],
  });
});

test('a paired difference stays within what is possible', () => {
  const [strong, weak] = [Uint8Array.of(1, 1, 1, 0), new Uint8Array(4)];
  expect(pairedDifference(strong, weak).interval[1]).toBe(1);
  expect(pairedDifference(weak, strong).interval[0]).toBe(-1);
});
