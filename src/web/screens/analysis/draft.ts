/** The position that is being edited on the analysis board. A draft never changes: each edit returns a new one. */
import type { Situation } from '../../../coach/situation.js';
import type { Board } from '../../../engine/board.js';
import { COVERED, FLAG, flagsOf, looksOf, positionOf, SEEN_MINE } from '../../../engine/cell.js';
import type { PositionWithFlags } from '../../../formats/boards/position-text.js';

export interface Draft {
  readonly board: Board;
  /** A mine that is known for a fact, such as one that exploded before a retry, shows as `SEEN_MINE`. */
  readonly looks: Uint8Array;
}

export function blankDraft(board: Board): Draft {
  return { board, looks: new Uint8Array(board.width * board.height).fill(COVERED) };
}

export function toDraft({ position, flags }: PositionWithFlags | Situation): Draft {
  const { width, height, mines, cells, knownMines = [] } = position;
  const looks = looksOf(cells, flags);
  for (const cell of knownMines) looks[cell] = SEEN_MINE;
  return { board: { width, height, mines }, looks };
}

export function fromDraft({ board, looks }: Draft): PositionWithFlags {
  const knownMines = [];
  for (let cell = 0; cell < looks.length; cell++) if (looks[cell] === SEEN_MINE) knownMines.push(cell);
  return { position: positionOf(board, looks, knownMines), flags: flagsOf(looks) };
}

/** A flag is only an opinion, so it does not replace a known mine. */
function overwrite(before: number, look: number): number {
  return before === SEEN_MINE && look === FLAG ? SEEN_MINE : look;
}

export function painted({ board, looks }: Draft, cell: number, look: number): Draft {
  return { board, looks: looks.with(cell, overwrite(looks[cell], look)) };
}

/** Restores the known mines of `old` after its text has been edited, as the text can only show them as flags. */
export function withKnownMines({ board, looks }: Draft, old: Draft): Draft {
  if (board.width !== old.board.width) return { board, looks };
  return { board, looks: looks.map((look, cell) => overwrite(old.looks[cell], look)) };
}

/** Keeps the cells that still fit, counted from the top left corner. */
export function resized({ board: old, looks }: Draft, { width, height, mines }: Board): Draft {
  const draft = blankDraft({ width, height, mines: Math.min(mines, width * height - 1) });
  for (let row = 0; row < Math.min(height, old.height); row++) {
    const start = row * old.width;
    draft.looks.set(looks.subarray(start, start + Math.min(width, old.width)), row * width);
  }
  return draft;
}
