/** The figures that follow from a game's time and its solved 3BV. docs/replays.md defines each. */
import { type Board, type Level, levelOf } from '../engine/board.js';

/** The constant in the STNB formula for each classic level. Beginner on 9x9 has none. */
const STNB_CONSTANTS: Partial<Record<Level, number>> = {
  'beginner-8x8': 47.299,
  intermediate: 153.73,
  expert: 435.001,
};

export interface ThreeBVProgress {
  /** Milliseconds, from the first open. */
  readonly time: number;
  readonly threeBV: number;
  readonly solved: number;
}

/** Null where the divisor is 0. */
export function ratio(dividend: number, divisor: number): number | null {
  return divisor > 0 ? dividend / divisor : null;
}

/** The milliseconds that the whole board would take at the speed so far. */
export function estimatedTimeOf({ time, threeBV, solved }: ThreeBVProgress): number | null {
  return time > 0 ? ratio(time * threeBV, solved) : null;
}

export function rqpOf(progress: ThreeBVProgress): number | null {
  const estimate = estimatedTimeOf(progress);
  return estimate && ((estimate / 1000) * (estimate / 1000 + 1)) / progress.threeBV;
}

/** Null on a board that has no constant. */
export function stnbOf(board: Board, { time, threeBV, solved }: ThreeBVProgress): number | null {
  const level = levelOf(board);
  const constant = level && STNB_CONSTANTS[level];
  if (!constant || time <= 0 || solved === 0) return null;
  return ((constant * solved) / (time / 1000) ** 1.7) * Math.sqrt(solved / threeBV);
}
