/** Says why no layout fits a position. */
import type { Position } from '../../engine/cell.js';
import { DemineError } from '../../engine/error.js';
import { LayoutCounter } from '../counting/layout-counter.js';
import { IGNORED_CLUE, Knowledge } from './knowledge.js';

const RADII = [0, 1, 2, 4, 8, 16, 32];
const BUDGET = 20_000;
/** Past this many clues, finding which of them are needed would take too long. */
const MAX_TRIMMED = 600;
const MAX_NAMED = 8;

/** Clues near a cell that cannot all be true, and of which none can be spared. */
function clashAround({ width, height, cells, knownMines }: Position, middle: number): number[] {
  const [column, row] = [middle % width, Math.floor(middle / width)];
  for (const radius of RADII) {
    const [left, top] = [Math.max(0, column - radius - 1), Math.max(0, row - radius - 1)];
    const size = {
      width: Math.min(width, column + radius + 2) - left,
      height: Math.min(height, row + radius + 2) - top,
    };
    const part = Array.from(
      { length: size.width * size.height },
      (_, at) => (top + Math.floor(at / size.width)) * width + left + (at % size.width),
    );
    const distance = (cell: number): number =>
      Math.max(Math.abs((cell % width) - column), Math.abs(Math.floor(cell / width) - row));
    const mines = (knownMines ?? []).map((cell) => part.indexOf(cell)).filter((at) => at >= 0);
    const counter = new LayoutCounter(new Knowledge(size));
    const clash = (clues: number[]): boolean => {
      const kept = new Set(clues);
      const shown = part.map((cell) => (cells[cell] < 0 || kept.has(cell) ? cells[cell] : IGNORED_CLUE));
      counter.knowledge.load({ ...size, mines: 0, cells: shown, knownMines: mines });
      counter.reset();
      return counter.update(BUDGET) === 'impossible';
    };

    let clues = part.filter((cell) => cells[cell] >= 0 && distance(cell) <= radius);
    if (!clash(clues)) continue;
    for (const spared of clues.length > MAX_TRIMMED
      ? []
      : clues.toSorted((a, b) => distance(b) - distance(a))) {
      const fewer = clues.filter((cell) => cell !== spared);
      if (clash(fewer)) clues = fewer;
    }
    return clues;
  }
  return [];
}

/** `near` is a clue at which the conflict showed, or null if it is with the mine total. */
export function impossibility(position: Position, near: number | null): DemineError {
  const { width, cells, mines } = position;
  if (near === null) {
    return new DemineError(
      'impossible-position',
      `No layout fits: the clues cannot be met with a mine total of ${mines}.`,
    );
  }
  const clues = clashAround(position, near);
  const named = (cell: number): string =>
    `the ${cells[cell]} at row ${Math.floor(cell / width) + 1}, column ${(cell % width) + 1}`;
  const list =
    clues.slice(0, MAX_NAMED).map(named).join('; ') +
    (clues.length > MAX_NAMED ? `; and ${clues.length - MAX_NAMED} more` : '');
  const cause =
    clues.length > 1
      ? `these clues conflict: ${list}`
      : clues.length === 1
        ? `${list} cannot be met`
        : `the clues connected to ${named(near)} conflict`;
  return new DemineError(
    'impossible-position',
    `No layout fits: ${cause}.`,
    clues.length > 0 ? clues : [near],
  );
}
