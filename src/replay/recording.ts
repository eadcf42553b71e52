import type { Variant } from '../engine/deal.js';
import type { MoveKind } from '../engine/game.js';
import type { Layout } from '../engine/layout.js';
import type { Grade } from '../engine/rules.js';

/** Pointer positions are in sixteenths of a cell, from the board's top left corner. */
export const CELL_UNITS = 16;

/** The most events that a recording may hold: nine hours of a pointer that moves in every frame. */
export const MAX_EVENTS = 2_000_000;

/** The most in another program's format, whose events take more memory. A real Expert game has about 10,000. */
export const MAX_EXCHANGED_EVENTS = 500_000;

/** Both buttons and the middle one always chord. The others add a gesture on a clue. */
export const CHORDINGS = ['left', 'double', 'right', 'buttons'] as const;
export type Chording = (typeof CHORDINGS)[number];

/**
 * `server`: dealt by a hall of fame. `seeded`: dealt from a seed that the player chose. `imported`: a layout
 * from a file. `shared`: one from a link.
 */
export const ORIGINS = ['dealt', 'server', 'daily', 'retried', 'seeded', 'imported', 'shared'] as const;
export type Origin = (typeof ORIGINS)[number];

/** Move; press and release of the left, right and middle button; left press with Shift. */
export const POINTER_KINDS = ['mv', 'lc', 'lr', 'rc', 'rr', 'mc', 'mr', 'sc'] as const;
export type PointerKind = (typeof POINTER_KINDS)[number];

export const MOVE_KINDS = ['open', 'mark', 'chord'] as const satisfies readonly MoveKind[];

/** `let-go` forgets the held buttons without a click, `mt` switches question marks, and `bot` hands over to it. */
export const SIGNAL_KINDS = [
  'pause',
  'hint',
  'bot',
  'undo',
  'give-up',
  'let-go',
  'mt',
  'unflag-all',
] as const;

export interface PointerInput {
  readonly kind: PointerKind;
  readonly x: number;
  readonly y: number;
}

export interface Move {
  readonly kind: MoveKind;
  readonly cell: number;
}

export type GameInput =
  | PointerInput
  | Move
  | { readonly kind: (typeof SIGNAL_KINDS)[number] }
  | { readonly kind: 'chording'; readonly chording: Chording };

/** `time` is in whole milliseconds, on a clock that stands still during a pause. */
export type GameEvent = GameInput & { readonly time: number };

/** What is fixed when a game is created. The two settings are those in force at its first event. */
export interface GameSetup extends Variant {
  /** The grade that the player asked of a no-guess layout, if any. */
  readonly logic?: Grade;
  /** It becomes `server` at the deal. */
  origin: Origin;
  /** For a daily board, whole days since 1970-01-01 in UTC. */
  readonly day?: number;
  readonly questionMarks: boolean;
  readonly chording: Chording;
}

/** Everything about one game. All else is found by playing it back. */
export interface Recording extends GameSetup {
  readonly id: string;
  /** When the first cell was opened, or until then when the game was created, in Unix milliseconds. */
  date: number;
  /** None until it is dealt. */
  layout: Layout | null;
  /** The grade of a no-guess layout. */
  grade?: Grade;
  /** The cell that the layout was dealt for. */
  start: number | null;
  readonly events: GameEvent[];
}

export type DealtRecording = Recording & { readonly layout: Layout };
