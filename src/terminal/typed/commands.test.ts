import { expect, test } from 'vitest';
import { MAX_LINE_LENGTH, parseCall, parseCommand, parseMoves } from './commands.js';

test.each(['3 5', '3,5', '(3, 5)', '\t3\t5\r', '３，５', '（３、５）', '3　5', 'open 03 5', '[3;5]'])(
  '%j opens',
  (line) => {
    expect(parseMoves(line)).toEqual({ kind: 'open', places: [{ row: 3, column: 5 }] });
  },
);

test.each(['f 3 5', 'F 3 5', 'f3 5', 'flag(3,5)', 'ｆ，３，５', '插旗 3 5'])('%j flags', (line) => {
  expect(parseMoves(line)).toEqual({ kind: 'mark', places: [{ row: 3, column: 5 }] });
});

test.each([
  ['1 2 14 3', 'open'],
  ['(1, 2) (14, 3)', 'open'],
  ['[[1,2],[14,3]]', 'open'],
  ['f 1,2; 14,3;', 'mark'],
  ['插旗（１，２）、（１４，３）', 'mark'],
  ['插旗 1 2，14 3。', 'mark'],
  ['C1 2\t14 3\r', 'chord'],
])('%j names two cells', (line, kind) => {
  expect(parseMoves(line)).toEqual({
    kind,
    places: [
      { row: 1, column: 2 },
      { row: 14, column: 3 },
    ],
  });
});

test.each([
  ['3 5 7', { oddCount: 3 }],
  ['f 1 1 4 3 2', { oddCount: 5 }],
  ['f 1 1 4 x', { notANumber: 'x' }],
  ['1 1 f 4 3', { notANumber: 'f' }],
  ['1 1 4.3', { notANumber: '4.3' }],
])('%j is refused with its cause', (line, cause) => {
  expect(parseMoves(line)).toEqual(cause);
});

test('a line that may have been cut short is refused, as its last number may have lost a digit', () => {
  expect(parseMoves('12 12 '.repeat(1000).slice(0, MAX_LINE_LENGTH))).toEqual({ tooLong: true });
});

test.each(['35', '3.5', '3.5 2', '3 5?', 'x 3 5', '1e1 2', 'f', '', 'constructor 1 1', 'retry from here'])(
  '%j is no move',
  (line) => {
    expect(parseMoves(line)).toBeUndefined();
  },
);

test('commands are read in any case, width and spacing', () => {
  expect([' Give  Up\r', 'ＱＵＩＴ', '？', '认输。', 'toString'].map(parseCommand)).toEqual([
    'giveUp',
    'quit',
    'help',
    'giveUp',
    undefined,
  ]);
});

test('the coach’s commands and the quiz’s answers may end in punctuation', () => {
  expect(['Why?', '为什么？', 'Retry  from here', '提示'].map(parseCommand)).toEqual([
    'why',
    'why',
    'undo',
    'hint',
  ]);
  expect(['1', '１', ' Mine.', '是雷'].map(parseCall)).toEqual([true, true, true, true]);
  expect(['0\r', '０', 'SAFE', '安全。'].map(parseCall)).toEqual([false, false, false, false]);
  expect(['', '10', '2', 'yes'].map(parseCall)).toEqual([null, null, null, null]);
});
