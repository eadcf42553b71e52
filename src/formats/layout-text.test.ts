import { expect, test } from 'vitest';
import { drawn } from '../../tests/boards.js';
import { parseLayoutText } from './layout-text.js';

test.each([
  '.*.\n...',
  '\ufeff.*.  \r\n...\t\r\n\r\n',
  '\n.*.\r...',
  '. * .\n. . .',
  '.,*,.\n".",.,.',
  '．＊。\n…',
])('%j is the same layout', (text) =>
  expect(parseLayoutText(text)).toEqual({ ...drawn('.*.', '...'), start: null }),
);

test.each([
  ['...\n\n..\n...', /Line 3 has 2 cells, where other rows have 3/],
  ['..\n...\n...', /Line 1 has 2 cells/],
  ['...\n.x.', /Line 2 has "x" at cell 2/],
  [' \n', /empty/],
  ['**', /0 to 1, not 2/],
  ['.'.repeat(1001), /1 to 1000/],
  ['.\n'.repeat(1001), /limit is 1000/],
])('a bad layout names its fault (%#)', (text, fault) => {
  expect(() => parseLayoutText(text)).toThrow(fault);
});
