/** A contest's boards, and the way that each is turned or mirrored for a player. */
import { randomInt } from 'node:crypto';
import { LEVELS, type Level } from '../../../engine/board.js';
import type { Grade } from '../../../engine/rules.js';
import { moveCell, symmetriesKeeping } from '../../../engine/symmetry.js';
import type { ContestRow } from './rows.js';

export interface ContestBoard {
  readonly mines: number[];
  readonly start: number;
  readonly grade?: Grade;
  readonly threeBV: number;
}

export function boardsOf({ layouts }: Pick<ContestRow, 'layouts'>): ContestBoard[] {
  return JSON.parse(layouts);
}

/** A digit for each board. */
export function drawSymmetries({ level, boards }: ContestRow): string {
  return Array.from({ length: boards }, () => randomInt(symmetriesKeeping(LEVELS[level]))).join('');
}

/** Board number `board`, from 1, as the player with these symmetries gets it. */
export function boardFor(
  level: Level,
  boards: ContestBoard[],
  board: number,
  symmetries: string,
): ContestBoard {
  const { mines, start, ...rest } = boards[board - 1];
  const move = (cell: number): number => moveCell(LEVELS[level], Number(symmetries[board - 1]), cell);
  // In their original order, the mines would tell how the board was turned.
  return { ...rest, mines: mines.map(move).sort((a, b) => a - b), start: move(start) };
}
