/** A position while it is being drawn. Every change gives a new one. */
import type { Board } from '../../../engine/board.js';
import { COVERED, FLAG, flagsOf, looksOf, positionOf, SEEN_MINE } from '../../../engine/cell.js';
import type { PositionWithFlags } from '../../../formats/boards/position-text.js';

export interface Sketch {
  readonly board: Board;
  /** A mine that is known for a fact, such as one that exploded before a retry, shows as `SEEN_MINE`. */
  readonly looks: Uint8Array;
}

export function blank(board: Board): Sketch {
  return { board, looks: new Uint8Array(board.width * board.height).fill(COVERED) };
}

export function sketchOf({
  position,
  flags,
}: {
  position: PositionWithFlags['position'];
  flags: readonly number[];
}): Sketch {
  const { width, height, mines, cells, knownMines = [] } = position;
  const looks = looksOf(cells, flags);
  for (const cell of knownMines) looks[cell] = SEEN_MINE;
  return { board: { width, height, mines }, looks };
}

export function typedOf({ board, looks }: Sketch): PositionWithFlags {
  const knownMines = [];
  for (let cell = 0; cell < looks.length; cell++) if (looks[cell] === SEEN_MINE) knownMines.push(cell);
  return { position: positionOf(board, looks, knownMines), flags: flagsOf(looks) };
}

/** A flag is only an opinion, so it does not replace a known mine. */
function keepingFact(before: number, look: number): number {
  return before === SEEN_MINE && look === FLAG ? SEEN_MINE : look;
}

export function painted({ board, looks }: Sketch, cell: number, look: number): Sketch {
  return { board, looks: looks.with(cell, keepingFact(looks[cell], look)) };
}

/** After an edit of the sketch's text, which can only show a known mine as a flag. */
export function retyped(old: Sketch, { board, looks }: Sketch): Sketch {
  if (board.width !== old.board.width) return { board, looks };
  return { board, looks: looks.map((look, cell) => keepingFact(old.looks[cell], look)) };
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
