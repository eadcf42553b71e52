import fc from 'fast-check';
import { expect, test } from 'vitest';
import { recordingOf } from '../../../tests/support/boards.js';
import { playerOn } from '../../../tests/support/player.js';
import { COVERED, FLAG } from '../../engine/cell.js';
import { Session } from '../../play/game/session.js';
import { formatGrid } from './grid.js';

const boardOf = (session) => ({ size: session.game.board, look: (cell) => session.look(cell), marks: [] });

const player = await playerOn();
const PLAIN = { ascii: false, circled: false, colours: 0 };

test('at any size the numbers beside and above a flag are its row and column, and no line wraps', () => {
  const width = fc.oneof(fc.integer({ min: 1, max: 40 }), fc.integer({ min: 95, max: 1000 }));
  const screen = fc.record({
    columns: fc.constantFrom(30, 80, 200, Infinity),
    rows: fc.constantFrom(24, Infinity),
  });
  fc.assert(
    fc.property(width, fc.integer({ min: 1, max: 12 }), screen, fc.nat(), (width, height, screen, pick) => {
      const session = new Session(recordingOf(Array(height).fill('.'.repeat(width))), player);
      const cell = pick % (width * height);
      session.input({ kind: 'mark', cell });
      const lines = formatGrid(boardOf(session), PLAIN, { screen });
      const y = lines.findIndex((line) => line.includes('⚑'));
      const x = lines[y].indexOf('⚑');
      const top = lines.findLastIndex((line, at) => at < y && line.includes('┌'));
      const heading = lines.slice(lines.findLastIndex((line, at) => at < top && line.includes('└')) + 1, top);
      const column = heading.map((line) => /\d*$/.exec(line.slice(0, x + 1))[0]).join('');
      expect([Number.parseInt(lines[y], 10), Number(column)]).toEqual([
        Math.floor(cell / width) + 1,
        (cell % width) + 1,
      ]);
      expect(lines[y]).toHaveLength(lines[top].length);
      expect(Math.max(...lines.map((line) => line.length))).toBeLessThanOrEqual(screen.columns);
    }),
    { numRuns: 300 },
  );
});

test('digits can be circled', () => {
  const session = new Session(recordingOf(['.*.']), player);
  session.input({ kind: 'open', cell: 0 });
  expect(
    formatGrid(boardOf(session), { ...PLAIN, circled: true }, { screen: { columns: 80, rows: 24 } }),
  ).toEqual(['    1   2   3', '  ┌───┬───┬───┐', '1 │ ① │ ▪ │ ▪ │', '  └───┴───┴───┘']);
});

test('marks keep to their cells at every pitch, and a region keeps its numbers', () => {
  const board = {
    size: { width: 6, height: 2 },
    look: (cell) => [1, 2, 1, 1, 3, 3, COVERED, FLAG, COVERED, COVERED, COVERED, FLAG][cell],
    marks: [
      { kind: 'clue', letter: '', cells: [0, 1] },
      { kind: 'clue', letter: 'x', cells: [3] },
      { kind: 'group', letter: 'A', cells: [6, 7] },
      { kind: 'known-safe', letter: '', cells: [8] },
      { kind: 'supposed-mine', letter: '', cells: [9] },
      { kind: 'known-mine', letter: '', cells: [10, 11] },
    ],
  };
  const rows = (screen, region) =>
    formatGrid(board, { ...PLAIN, ascii: true }, { screen, region }).filter((line) => !line.includes('+'));
  expect(rows({ columns: 80, rows: 24 }).slice(1)).toEqual([
    '1 |[1]|[2]| 1 | 1x| 3 | 3 |',
    '2 | A | AF| o | *?| * | F |',
  ]);
  expect(rows({ columns: 80, rows: 0 }).slice(1)).toEqual([
    '1 | [1][2] 1  1x 3  3 |',
    '2 |  A  AF o  *? *  F |',
  ]);
  expect(rows({ columns: 18, rows: 0 }).slice(1)).toEqual(['1 |[1 2]1 1x3 3 |', '2 | A AFo *?* F |']);
  expect(rows({ columns: 80, rows: 0 }, { left: 4, top: 1, width: 2, height: 1 })).toEqual([
    '     5  6',
    '2 |  *  F |',
  ]);
});
