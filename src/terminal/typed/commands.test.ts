import { expect, test } from 'vitest';
import { parseCall, parseCommand, parseMove } from './commands.js';

test.each(['3 5', '3,5', '(3, 5)', '\t3\t5\r', '３，５', '（３、５）', '3　5', 'open 03 5', '[3;5]'])(
  '%j opens',
  (line) => {
    expect(parseMove(line)).toEqual({ kind: 'open', row: 3, column: 5 });
  },
);

test.each(['f 3 5', 'F 3 5', 'f3 5', 'flag(3,5)', 'ｆ，３，５', '插旗 3 5'])('%j flags', (line) => {
  expect(parseMove(line)).toEqual({ kind: 'mark', row: 3, column: 5 });
});

test.each(['35', '3 5 7', '3.5', '3.5 2', 'x 3 5', '1e1 2', 'f', '', 'constructor 1 1'])(
  '%j is no move',
  (line) => {
    expect(parseMove(line)).toBeUndefined();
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
