import { expect, test } from 'vitest';
import { readProof } from '../../../tests/support/oracles/page-checker.js';
import { orientationsOf, positionFromClues, positionFromLayout } from '../../../tests/support/positions.js';
import { hint } from '../hint.js';
import { KnownCells } from './known-cells.js';
import { patternOf } from './pattern.js';

// F is a mine that reduces the pattern, and is tried with and without its flag.
test.each([
  ['1-1', false, ['*..*.', 'oo...']],
  ['1-2', false, ['*.**..**.*', 'oooooooooo']],
  ['1-2-1', false, ['*.*', 'ooo']],
  ['1-2-1', false, ['.*.*.', 'ooooo']],
  ['1-2-1', false, ['*.*.', 'oooo']],
  ['1-2-1', false, ['.*.*.', '.ooo.']],
  ['1-2-2-1', false, ['.**.', 'oooo']],
  ['1-2-2-1', false, ['..**..', '.oooo.']],
  ['1-2-2-1', false, ['*..**..*', 'oooooooo']],
  ['1-1', true, ['*..*..*', 'ooooooo', 'oFoooFo', 'ooooooo']],
  ['1-2', true, ['*.**..**.*', 'oooooooooo', 'ooooFooooo', 'oooooooooo']],
  ['1-2-1', true, ['*.*', 'ooo', 'oFo', 'ooo']],
  ['1-2-1', true, ['.*.*.', 'ooooo', 'ooFoo', 'ooooo']],
  ['1-2-1', true, ['.*.*.', 'ooooo', 'ooooF', 'ooooo']],
  ['1-2-1', true, ['.*.*.', 'ooooo', 'FoFoF', 'ooooo']],
  ['1-2-2-1', true, ['.**.', 'oooo', 'oooF', 'oooo']],
  ['1-2-2-1', true, ['*..**..*', 'oooooooo', 'ooFooFoo', 'oooooooo']],
])('the hint names %s (reduced: %s) in %j, however it is turned', (name, reduced, picture) => {
  for (const rows of orientationsOf(picture)) {
    const position = positionFromLayout(rows.map((row) => row.replaceAll('F', '*')));
    const behind = [...rows.join('')].flatMap((sign, cell) => (sign === 'F' ? cell : []));
    for (const flags of [[], behind]) {
      for (const near of [undefined, 0, position.cells.length - 1]) {
        const proof = hint({ position, flags, near }).slice(2, -1);
        const named = proof.flatMap(({ lines }) => lines).find(({ kind }) => kind === 'pattern');
        expect(named, `${rows} flags ${flags} near ${near}`).toEqual({ kind: 'pattern', name, reduced });
        readProof(position, proof, flags);
      }
    }
  }
});

test.each([
  ['clues that are not side by side', ['....', '1.1.', '....'], [4, 6], null],
  ['clues at the ends of two rows', ['..1', '1..'], [2, 3], null],
  ['other numbers', ['....', '.23.'], [5, 6], null],
  ['a 1-2-1 with covered cells on both sides', ['.....', '.121.', '.....'], [6, 7], '1-2'],
  ['a 1-2-1 that runs over the edge', ['....', '..12', '1...'], [6, 7], '1-2'],
  ['a 1-2-2-2', ['......', '.1222.'], [7, 8], '1-2'],
])('no more is named than is there: %s', (_, rows, pair, name) => {
  expect(patternOf(new KnownCells(positionFromClues(rows, 3)), pair)?.name ?? null).toBe(name);
});
