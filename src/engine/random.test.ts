import { expect, test } from 'vitest';
import { createRandom } from './random.js';

test('a seed gives the numbers that every release has given', () => {
  // For this count, nearly half of all words are drawn again.
  const half = 2 ** 31 + 1;
  const counts = [1, 2, 3, 81, 480, 1_000_000, half, half, half, half, 2 ** 32];
  expect(counts.map(createRandom('pinned'))).toEqual([
    0, 0, 0, 17, 463, 293192, 1520600773, 245963876, 898974975, 910896036, 4012655797,
  ]);
});

test('a count of more than 32 bits is refused', () => {
  expect(() => createRandom(1)(2 ** 32 + 1)).toThrow(RangeError);
});
