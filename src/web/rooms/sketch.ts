/** A position while it is being drawn. Every change gives a new one. */
import type { Board } from '../../engine/board.js';
import { COVERED, flagsOf, looksOf, positionOf } from '../../engine/cell.js';
import type { TypedPosition } from '../../formats/position-text.js';

export interface Sketch {
  readonly board: Board;
  readonly looks: Uint8Array;
}

export function blank(board: Board): Sketch {
  return { board, looks: new Uint8Array(board.width * board.height).fill(COVERED) };
}

export function sketchOf({
  position,
  flags,
}: {
  position: TypedPosition['position'];
  flags: readonly number[];
}): Sketch {
  const { width, height, mines, cells } = position;
  return { board: { width, height, mines }, looks: looksOf(cells, flags) };
}

export function typedOf({ board, looks }: Sketch): TypedPosition {
  return { position: positionOf(board, looks), flags: flagsOf(looks) };
}

export function painted({ board, looks }: Sketch, cell: number, look: number): Sketch {
  return { board, looks: looks.with(cell, look) };
}

/** Keeps what still fits, from the top left corner. */
export function resized({ board: old, looks }: Sketch, { width, height, mines }: Board): Sketch {
  const sketch = blank({ width, height, mines: Math.min(mines, width * height - 1) });
  for (let row = 0; row < Math.min(height, old.height); row++) {
    sketch.looks.set(
      looks.subarray(row * old.width, row * old.width + Math.min(width, old.width)),
      row * width,
    );
  }
  return sketch;
}
