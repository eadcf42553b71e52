/** Boards, each a width, a height and a number of mines: the named levels, and checking, parsing and printing. */
import { DemineError, describeValue } from './errors/error.js';
import { ENGINE_ERRORS } from './errors/error-messages.js';

export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface Board extends Size {
  readonly mines: number;
}

export type Level = 'beginner' | 'beginner-8x8' | 'intermediate' | 'expert' | 'master';

export const LEVELS: Readonly<Record<Level, Board>> = Object.freeze({
  beginner: Object.freeze({ width: 9, height: 9, mines: 10 }),
  'beginner-8x8': Object.freeze({ width: 8, height: 8, mines: 10 }),
  intermediate: Object.freeze({ width: 16, height: 16, mines: 40 }),
  expert: Object.freeze({ width: 30, height: 16, mines: 99 }),
  master: Object.freeze({ width: 30, height: 20, mines: 130 }),
});

export const LEVEL_NAMES = Object.keys(LEVELS) as readonly Level[];

export const MAX_SIDE = 1000;

export function sameBoard(a: Board, b: Board): boolean {
  return sameSize(a, b) && a.mines === b.mines;
}

/** A cell's place as people count it, from 1. */
export function rowAndColumn(cell: number, width: number): { row: number; column: number } {
  return { row: Math.floor(cell / width) + 1, column: (cell % width) + 1 };
}

export function levelOf(board: Board): Level | null {
  return LEVEL_NAMES.find((level) => sameBoard(LEVELS[level], board)) ?? null;
}

export function isWithin(value: number, least: number, most: number): boolean {
  return Number.isInteger(value) && value >= least && value <= most;
}

/** Throws `invalid-board` for a number out of range. Returns a copy that holds only the three numbers. */
export function checkBoard({ width, height, mines }: Board): Board {
  const check = (
    name: 'width' | 'height' | 'number of mines',
    value: number,
    least: number,
    most: number,
  ): void => {
    if (isWithin(value, least, most)) return;
    throw new DemineError('invalid-board', ENGINE_ERRORS.outOfRange(name, least, most, describeValue(value)));
  };
  check('width', width, 1, MAX_SIDE);
  check('height', height, 1, MAX_SIDE);
  check('number of mines', mines, 0, width * height - 1);
  return { width, height, mines };
}

export function checkCell({ width, height }: Size, cell: number): void {
  if (isWithin(cell, 0, width * height - 1)) return;
  throw new DemineError('invalid-cell', ENGINE_ERRORS.notACell(width * height - 1, describeValue(cell)));
}

/** The number of mines for a density, rounded to the nearest, with halves rounded up. */
export function minesAtPercent({ width, height }: Size, percent: number): number {
  // Counting in whole millionths of a percent keeps 14.5% of 100 from becoming 14.499999999999998.
  return Math.round((width * height * Math.round(percent * 1e6)) / 1e8);
}

const BOARD_TEXT = /^(\d+) ?[x×*] ?(\d+) ?\/ ?(?:(\d+)|(\d+(?:[.,]\d+)?) ?%)$/;

/** Reads a level's name, `30x16/99` or `30x20/10%`. */
export function parseBoard(text: string): Board {
  const plain = (typeof text === 'string' ? text : describeValue(text))
    .slice(0, 200)
    .normalize('NFKC')
    .trim()
    .toLowerCase()
    .replace(/\s+/g, ' ');
  const level = LEVEL_NAMES.find((name) => name === plain.replace(' ', '-').replace('×', 'x'));
  if (level) return LEVELS[level];

  const [, width, height, count, percent] = BOARD_TEXT.exec(plain) ?? [];
  if (width === undefined) {
    throw new DemineError('invalid-board', ENGINE_ERRORS.notABoard(plain.slice(0, 40), LEVEL_NAMES));
  }
  const size = { width: Number(width), height: Number(height) };
  const mines = percent ? minesAtPercent(size, Number(percent.replace(',', '.'))) : Number(count);
  return checkBoard({ ...size, mines });
}

/** Writes a board as `parseBoard` reads it, such as `30x16/99`. */
export function makeBoard({ width, height, mines }: Board): string {
  return `${width}x${height}/${mines}`;
}

export function sameSize(a: Size, b: Size): boolean {
  return a.width === b.width && a.height === b.height;
}
