/** The position that is being edited on the analysis board. A draft never changes: each edit returns a new one. */
import type { Situation } from '../../../coach/situation.js';
import type { Board, Size } from '../../../engine/board.js';
import { COVERED, FLAG, flagsOf, looksOf, positionOf, SEEN_MINE } from '../../../engine/cell.js';
import type { PositionWithFlags } from '../../../formats/boards/position-text.js';

export interface Draft {
  readonly board: Board;
  /** A mine that is known for a fact, such as one that exploded before a retry, shows as `SEEN_MINE`. */
  readonly looks: Uint8Array;
  /** After a change of size, the cells and the mine total as they were before any of them were cut off. */
  readonly uncut?: Draft;
  /** The text that the player typed, even if it cannot be read, until the draft is changed in another way. */
  readonly text?: string;
  /** The id of the game that the position was copied from. */
  readonly game?: string;
}

export function blankDraft(board: Board): Draft {
  return { board, looks: new Uint8Array(board.width * board.height).fill(COVERED) };
}

export function isBlank({ looks }: Draft): boolean {
  return looks.every((look) => look === COVERED);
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

export function painted({ board, looks, uncut, game }: Draft, cell: number, look: number): Draft {
  return { board, uncut, game, looks: looks.with(cell, overwrite(looks[cell], look)) };
}

/** Restores the known mines of `old` after its text has been edited, as the text can only show them as flags. */
export function withKnownMines({ board, looks }: Draft, old: Draft): Draft {
  const { game } = old;
  if (board.width !== old.board.width) return { board, looks, game };
  return { board, game, looks: looks.map((look, cell) => overwrite(old.looks[cell], look)) };
}

/** Lays the cells of each layer in turn over a blank board, from the top left corner. */
function layered(board: Board, ...layers: Draft[]): Draft {
  const draft = blankDraft(board);
  for (const { board: from, looks } of layers) {
    for (let row = 0; row < Math.min(board.height, from.height); row++) {
      const start = row * from.width;
      draft.looks.set(looks.subarray(start, start + Math.min(board.width, from.width)), row * board.width);
    }
  }
  return draft;
}

/** The cells and the mines that no longer fit are kept aside, and come back when the board grows again. */
export function resized(draft: Draft, { width, height }: Size): Draft {
  const { board, uncut = draft, game } = draft;
  if (width === board.width && height === board.height) return draft;
  const { mines } = uncut.board;
  const bounds = {
    width: Math.max(board.width, uncut.board.width),
    height: Math.max(board.height, uncut.board.height),
  };
  const all = layered({ ...bounds, mines }, uncut, draft);
  return { ...layered({ width, height, mines: Math.min(mines, width * height - 1) }, all), uncut: all, game };
}

export function withMines(draft: Draft, mines: number): Draft {
  const { board, looks, uncut, game } = draft;
  if (mines === board.mines) return draft;
  return { board: { ...board, mines }, looks, uncut: uncut && withMines(uncut, mines), game };
}
