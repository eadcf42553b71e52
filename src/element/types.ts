/** The public types of `demine/element`. This file imports nothing, so that its declarations stand alone. */

/** The `detail` of `demine-move`, which follows each move that changed the board. */
export interface MoveDetail {
  /** `mark` places a flag or takes it off. */
  readonly kind: 'open' | 'mark' | 'chord';
  /** `row * width + column`, counting from 0. */
  readonly cell: number;
  /** This and `column` count from 1. */
  readonly row: number;
  readonly column: number;
  readonly minesLeft: number;
  /** The state of the game after the move. It is `ready` until a cell is opened. */
  readonly status: 'ready' | 'playing' | 'won' | 'lost';
}

/** The `detail` of `demine-result`, which follows the last move of a game. */
export interface ResultDetail {
  readonly status: 'won' | 'lost';
  /** From the first open to the last move, in milliseconds. */
  readonly time: number;
  /** How many moves changed the board. */
  readonly moves: number;
}

declare global {
  interface HTMLElementTagNameMap {
    'demine-board': HTMLElement;
  }

  interface GlobalEventHandlersEventMap {
    'demine-move': CustomEvent<MoveDetail>;
    'demine-result': CustomEvent<ResultDetail>;
  }
}
