import { expect, test } from 'vitest';
import { positionFromClues } from '../../../tests/support/positions.js';
import { parsePositionText } from './position-text.js';

test.each([
  ['3x2x2\n12H\nFHH\n', undefined],
  ['\ufeff3 X 2 x 2 \r\n12?\r\nO\r\n\r\n', undefined],
  ['3x2/5\n\n1 2 .\nF . .', 2],
  ['12.\nF..', 2],
  ['| 1 | 2 | . |\n| F | . | . |\n', 2],
  ['\t1 2 .\t\n\tF . .\t\n', 2],
  ['"3x2x2",,\n1,2,H\nF,H,H\n,,\n', undefined],
  [' 1 2 # \r\n\r\n f ? h\r\n', 2],
  ['1,2,?\n"F",.,H,\n', 2],
  ['１，２，。\n⚑\t＃\t？', 2],
])('%j is the same position', (text, mines) => {
  expect(parsePositionText(text, { mines })).toEqual({
    position: positionFromClues(['12.', '...'], 2),
    flags: [3],
  });
});

test.each([
  ['12.\n...', undefined, /give --mines/],
  ['12.\n..\n...', 2, /Line 2 has 2 cells/],
  ['12.\n.9.', 2, /Line 2 has "9"/],
  ['3x1x1\n1H\nHH', undefined, /2 rows, and the first line says 1/],
  ['3x1x1\n1HHH', undefined, /Row 1 has 4 cells/],
  ['9999x9999x1\n', undefined, /1 to 1000/],
  ['1,,.\n1,,.', 1, /Line 1 has a blank cell/],
  ['5x2x2\n1 2 1\n. . .', undefined, /Row 1 has 3 cells/],
  ['1,.,.\n,,\n1,.,.', 1, /Line 2 has a blank cell/],
  ['1,.,.\n1,.,.\n,,\n', 1, /Line 3 has a blank cell/],
  [';;\r\n1;.;.\r\n', 1, /Line 1 has a blank cell/],
  ['.,1,\n.,1,\n', 1, /Line 1 has a blank cell/],
  ['".","1",""\n".","1",""\n', 1, /Line 1 has a blank cell/],
  ['\t1\t.\n\t1\t.\n', 1, /Line 1 has a blank cell/],
  ['.\t1\t\n.\t1\t\n', 1, /Line 1 has a blank cell/],
  ['.\t1\n\t\n.\t1\n', 1, /Line 2 has a blank cell/],
  ['.\t\t1\n.\t\t1\n', 1, /Line 1 has a blank cell/],
  ['|.|1| |\n|.|1| |\n', 1, /Line 1 has a blank cell/],
  ['3x3x1\n01H\n01H\n', undefined, /cut short: it has 2 of the 3 rows/],
  ['3x3x1\n\n01H\n\n01H\n', undefined, /cut short: it has 2 of the 3 rows/],
  ['3x2x1\n01H\n01', undefined, /cut short/],
  ['3x2x1\n0,1,H\n0,1,\n', undefined, /Row 2 has 2 cells/],
  ['3x2x1', undefined, /cut short/],
  ['12.\n12.\n1', 1, /cut short/],
  ['..', 2, /0 to 1/],
  ['', 1, /empty/],
])('%j is refused with its cause', (text, mines, cause) => {
  expect(() => parsePositionText(text, { mines })).toThrow(cause);
});
