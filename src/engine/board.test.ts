import { expect, test } from 'vitest';
import { makeBoard, parseBoard } from './board.js';

test.each([
  ['expert', '30x16/99'],
  [' Expert\r\n', '30x16/99'],
  ['\ufeffBeginner 8×8', '8x8/10'],
  ['master', '30x20/130'],
  ['30X16 / 99', '30x16/99'],
  ['３０ｘ２０／１０％', '30x20/60'],
  ['10x10/14.5%', '10x10/15'],
  ['10x10/14,5 %', '10x10/15'],
  ['1x1/0', '1x1/0'],
  ['1000x1000/999999', '1000x1000/999999'],
])('%j is the board %s', (text, board) => {
  expect(makeBoard(parseBoard(text))).toBe(board);
});

test.each([
  ['1001x5/3', /width .* 1 to 1000, not 1001/],
  ['5x0/0', /height .* 1 to 1000/],
  ['3x3/9', /mines .* 0 to 8, not 9/],
  ['3x3/100%', /0 to 8/],
  ['3x3/1.5', /not a board/],
  ['constructor', /not a board/],
  ['', /not a board/],
])('%j is refused with its cause', (text, cause) => {
  expect(() => parseBoard(text)).toThrow(cause);
});
