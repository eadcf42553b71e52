import { expect, test } from 'vitest';
import { comparedChances } from './numbers.js';

test.each([
  [
    [0.5, 0.25],
    ['50%', '25%'],
  ],
  [
    [0.5, 0.5],
    ['50%', '50%'],
  ],
  [
    [0.5002, 0.5, 0.25],
    ['50.02%', '50%', '25%'],
  ],
  [
    [0.50002, 0.5],
    ['50.002%', '50%'],
  ],
])('the chances %j get the decimals that tell them apart', (chances, written) => {
  expect(comparedChances(chances)).toEqual(written);
});
