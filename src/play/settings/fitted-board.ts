/** Sizes a custom board to fill a screen, with cells that a finger can hit and no need to zoom or pan. */
import { type Board, MAX_SIDE, minesAtPercent, type Size } from '../../engine/board.js';
import { clamp } from '../../engine/clamp.js';
import { mostMines } from '../../engine/deal.js';
import type { HouseRules } from '../../engine/rules.js';

/** In CSS pixels. It is about the width of a key on a phone's keyboard, and gives a small phone nine columns. */
const SMALLEST_CELL = 38;
/** About the density of Intermediate. */
const PERCENT_MINES = 16;
/** A smaller board is no game, so a tiny area gets smaller cells instead. */
const SMALLEST_SIDE = 5;

/** `area` is the room for the cells, in CSS pixels. The board has no more mines than the house rules can deal. */
export function boardToFit(area: Size, rules: HouseRules): Board {
  const cellsIn = (length: number): number =>
    clamp(Math.floor(length / SMALLEST_CELL), SMALLEST_SIDE, MAX_SIDE);
  const size = { width: cellsIn(area.width), height: cellsIn(area.height) };
  return { ...size, mines: Math.min(minesAtPercent(size, PERCENT_MINES), mostMines(size, rules)) };
}
