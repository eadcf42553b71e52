import type { BoardView } from '../board/board.js';
import type { BoardConfig } from '../board/config.js';
import type { Language } from '../i18n/language.js';

/** A game or a position, with its controls. It outlives its board, so that a tag that is moved keeps its state. */
export interface View {
  /** The controls, which go below the board. */
  readonly panel: HTMLElement;
  /** The smallest cell that is of use, in CSS pixels. A board that would have smaller ones is panned. */
  readonly leastCellSize: number;
  /** Its part of the board's config. */
  config(): Pick<BoardConfig, 'size' | 'lookOf' | 'keys'> & Partial<BoardConfig>;
  /** Takes a board, which lasts until the signal aborts. `update` follows. */
  attach(board: BoardView, signal: AbortSignal): void;
  /** Called whenever the language or the tag's attributes may have changed. */
  update(language: Language): void;
}
