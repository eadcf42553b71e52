import { expect, test } from 'vitest';
import { moveCell, movePoint, symmetriesKeeping, transform } from './symmetry.js';

const WIDE = { width: 3, height: 2 };
const SQUARE = { width: 3, height: 3 };

/** The board whose cells are lettered in reading order, after each letter has been moved. */
function moved(size, symmetry) {
  const letters = [];
  for (let cell = 0; cell < size.width * size.height; cell++)
    letters[moveCell(size, symmetry, cell)] = 'abcdefghi'[cell];
  return letters.join('').match(/.../g).join(' ');
}

const keeping = (size) =>
  Array.from({ length: symmetriesKeeping(size) }, (_, symmetry) => moved(size, symmetry));

test('an oblong board is mirrored or turned by half, and a square one also by a quarter', () => {
  expect(keeping(WIDE)).toEqual(['abc def', 'cba fed', 'def abc', 'fed cba']);
  expect(keeping(SQUARE)).toEqual([
    'abc def ghi',
    'cba fed ihg',
    'ghi def abc',
    'ihg fed cba',
    'adg beh cfi',
    'cfi beh adg',
    'gda heb ifc',
    'ifc heb gda',
  ]);
});

test.each([0, 1, 2, 3, 4, 5, 6, 7])(
  'under symmetry %i a point goes where `transform` puts its cell',
  (symmetry) => {
    const { size, sources } = transform(WIDE, symmetry);
    for (const [cell, source] of sources.entries()) {
      expect(movePoint(WIDE, symmetry, source % 3, Math.floor(source / 3))).toEqual({
        x: cell % size.width,
        y: Math.floor(cell / size.width),
      });
    }
  },
);
