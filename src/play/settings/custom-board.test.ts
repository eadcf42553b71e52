import { expect, test } from 'vitest';
import { readCustomBoard } from './custom-board.js';

const read = (rows, columns, mines, rules = {}) => readCustomBoard({ rows, columns, mines }, rules);

test.each([
  ['20', '30', '60', 60],
  [' 20 ', '030', '10%', 60],
  ['２０', '３０', '１２。５％', 75],
  ['20', '30', '12,5 %', 75],
  ['20', '30', '.5%', 3],
  ['20', '30', '0', 0],
])('rows %j, columns %j and mines %j are a board', (rows, columns, mines, count) => {
  expect(read(rows, columns, mines)).toEqual({ board: { width: 30, height: 20, mines: count } });
});

test('thousands may be grouped', () => {
  expect(read('1,000', '1 000', '100.000').board).toEqual({ width: 1000, height: 1000, mines: 100_000 });
});

test.each([
  [['0', '1001', '5'], { rows: { least: 1, most: 1000 }, columns: { least: 1, most: 1000 } }],
  [['1e2', '9', '5'], { rows: { least: 1, most: 1000 } }],
  [['9', '9', '81'], { mines: { least: 0, most: 80 } }],
  [['9', '9', ''], { mines: { least: 0, most: 80 } }],
  [['9', '9', '2.5'], { mines: { least: 0, most: 80 } }],
  [['9', '9', '-1%'], { mines: { least: 0, most: 98.7, percent: true } }],
  [['9', '9', '46', { spread: 5 }], { mines: { least: 0, most: 45, spread: 5 } }],
])('%j names its limit', (fields, limits) => {
  expect(read(...fields)).toEqual({ limits });
});
