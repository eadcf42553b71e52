/**
 * Says why no layout fits a position, by finding a minimal unsatisfiable subset of its clues. A window around the
 * conflict grows until the clues inside it contradict each other, and then each clue that is not needed is dropped.
 */
import { rowAndColumn } from '../../engine/board.js';
import type { Position } from '../../engine/cell.js';
import { DemineError } from '../../engine/errors/error.js';
import { LayoutCounter } from '../counting/layout-counter.js';
import type { PlacedClue } from '../error-messages.js';
import { SOLVER_ERRORS } from '../error-messages.js';
import { IGNORED_CLUE, Knowledge } from './knowledge.js';

const WINDOW_RADII = [0, 1, 2, 4, 8, 16, 32];
const COUNTING_BUDGET = 20_000;
/** With more clues than this, finding which of them are needed would take too long. */
const MAX_MINIMISED = 600;
const MAX_NAMED = 8;

/** Clues near the cell `middle` that cannot all be true. The list is empty if no window holds such clues. */
function conflictingClues({ width, height, cells, knownMines }: Position, middle: number): number[] {
  const [column, row] = [middle % width, Math.floor(middle / width)];
  const distance = (cell: number): number =>
    Math.max(Math.abs((cell % width) - column), Math.abs(Math.floor(cell / width) - row));
  for (const radius of WINDOW_RADII) {
    const [left, top] = [Math.max(0, column - radius - 1), Math.max(0, row - radius - 1)];
    const size = {
      width: Math.min(width, column + radius + 2) - left,
      height: Math.min(height, row + radius + 2) - top,
    };
    const window = Array.from(
      { length: size.width * size.height },
      (_, at) => (top + Math.floor(at / size.width)) * width + left + (at % size.width),
    );
    const mines = (knownMines ?? []).map((cell) => window.indexOf(cell)).filter((at) => at >= 0);
    const counter = new LayoutCounter(new Knowledge(size));
    const areImpossible = (clues: number[]): boolean => {
      const kept = new Set(clues);
      const shown = window.map((cell) => (cells[cell] < 0 || kept.has(cell) ? cells[cell] : IGNORED_CLUE));
      counter.knowledge.load({ ...size, mines: 0, cells: shown, knownMines: mines });
      counter.reset();
      return counter.update(COUNTING_BUDGET) === 'impossible';
    };

    let clues = window.filter((cell) => cells[cell] >= 0 && distance(cell) <= radius);
    if (!areImpossible(clues)) continue;
    if (clues.length > MAX_MINIMISED) return clues;
    for (const dropped of clues.toSorted((a, b) => distance(b) - distance(a))) {
      const fewer = clues.filter((cell) => cell !== dropped);
      if (areImpossible(fewer)) clues = fewer;
    }
    return clues;
  }
  return [];
}

type Clues = Pick<Position, 'width' | 'cells'>;

function placeOf({ width, cells }: Clues, cell: number): PlacedClue {
  return { clue: cells[cell], ...rowAndColumn(cell, width) };
}

/** The error for clues that cannot all be true. */
export function conflictError(position: Clues, clues: readonly number[]): DemineError {
  const named = clues.slice(0, MAX_NAMED).map((cell) => placeOf(position, cell));
  const reason =
    clues.length === 1
      ? SOLVER_ERRORS.impossibleClue(named[0])
      : SOLVER_ERRORS.conflict(named, clues.length - named.length);
  return new DemineError('impossible-position', reason, clues);
}

/** `near` is the cell of a clue at which the conflict showed, or null if the conflict is with the mine total. */
export function impossiblePositionError(position: Position, near: number | null): DemineError {
  if (near === null)
    return new DemineError('impossible-position', SOLVER_ERRORS.impossibleTotal(position.mines));
  const clues = conflictingClues(position, near);
  if (clues.length > 0) return conflictError(position, clues);
  return new DemineError('impossible-position', SOLVER_ERRORS.conflictNear(placeOf(position, near)), [near]);
}
