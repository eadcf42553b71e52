import { expect, test } from 'vitest';
import { DemineError } from '../engine/errors/error.js';
import { convert, explain, inspect, parseBoard, review } from '../index.js';

const LAYOUT = '..*\n...';
const POSITION = { width: 3, height: 2, mines: 2, cells: [1, 2, 1, -1, -1, -1] };
const ODD = [null, 4, true, Symbol('odd'), () => {}, 5n];
const ODDER = [...ODD, Object.create(null), [Symbol('odd')]];

test.each([
  ['the data', ODDER, (odd) => inspect(odd)],
  ['the data of review', ODDER, (odd) => review(odd)],
  ['the options of inspect', [...ODD, 'a.mbf'], (odd) => inspect(LAYOUT, odd)],
  ['a name', ODDER, (name) => inspect(LAYOUT, { name })],
  ['a format', ODDER, (odd) => convert(LAYOUT, odd)],
  ['the options of convert', ODD, (odd) => convert(LAYOUT, 'link', odd)],
  ['an address', ODDER, (address) => convert(LAYOUT, 'link', { address })],
  ['the options of explain', ODD.slice(1), (odd) => explain(POSITION, odd)],
  ['flags', [...ODDER, '3', [null], [9]], (flags) => explain(POSITION, { flags })],
  ['a last move', [...ODDER.filter((odd) => odd !== 4), 6], (near) => explain(POSITION, { near })],
  ['a board', ODDER, (odd) => parseBoard(odd)],
])('a wrong value for %s throws a DemineError', (_, values, call) => {
  for (const value of values) expect(() => call(value)).toThrow(DemineError);
});

test('flags may be any list of cells', () => {
  for (const flags of [Int32Array.of(3), new Set([3])])
    expect(explain(POSITION, { flags })).toEqual(explain(POSITION, { flags: [3] }));
});
