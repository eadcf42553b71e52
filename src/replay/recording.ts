/** A recording is a game's set-up, layout and timed events. Everything else is found by playing it back. */
import type { Variant } from '../engine/deal.js';
import type { MoveKind } from '../engine/game.js';
import type { Layout } from '../engine/layout.js';
import type { Grade } from '../engine/rules.js';

/** Pointer positions are in sixteenths of a cell, from the board's top left corner. */
export const CELL_UNITS = 16;

/** The most events that a recording may hold: nine hours of a pointer that moves in every frame. */
export const MAX_EVENTS = 2_000_000;

/** The most events in another program's format, where each takes more memory. A real Expert game has about 10,000. */
export const MAX_EXCHANGED_EVENTS = 500_000;

/**
 * Both buttons together, or the middle one, always chord. A setting can add a left, double or right click on
 * a clue.
 */
export const CHORDINGS = ['left', 'double', 'right', 'buttons'] as const;
export type Chording = (typeof CHORDINGS)[number];

/**
 * Where a layout came from. `dealt` is an ordinary deal, `server` one by a hall of fame, and `seeded` one from a seed
 * that the player chose. An `imported` layout came from a file, and a `shared` one from a link.
 */
export const ORIGINS = ['dealt', 'server', 'daily', 'retried', 'seeded', 'imported', 'shared'] as const;
export type Origin = (typeof ORIGINS)[number];

/**
 * RAWVF's codes: a movement, the press (c) and release (r) of the left, right and middle button, and Shift
 * with a left press.
 */
export const POINTER_KINDS = ['mv', 'lc', 'lr', 'rc', 'rr', 'mc', 'mr', 'sc'] as const;
export type PointerKind = (typeof POINTER_KINDS)[number];

export const MOVE_KINDS = ['open', 'mark', 'chord'] as const satisfies readonly MoveKind[];

/**
 * `let-go` forgets the held buttons without a click, `mt` toggles question marks, and `bot` hands the game to
 * the bot.
 */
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
  /** A training game stopped a mistake, which would have opened the cell `target`. */
  | { readonly kind: 'stopped'; readonly target: number }
  | { readonly kind: 'chording'; readonly chording: Chording };

/** `time` is in whole milliseconds, on a clock that stands still during a pause. */
export type GameEvent = GameInput & { readonly time: number };

export interface ContestRules {
  /** The milliseconds that a mine costs, after which play goes on. Without it, a mine ends the game. */
  readonly penalty?: number;
}

export interface Recording extends Variant {
  readonly id: string;
  /** The grade that the player asked of a no-guess layout, if any. */
  readonly logic?: Grade;
  /** Set for a training game, in which mistakes are stopped and no mine ends the game. */
  readonly training?: true;
  /** Set for an attempt at a board of a contest. */
  readonly contest?: ContestRules;
  /** This changes to `server` if a hall of fame deals the layout. */
  origin: Origin;
  /** The day, in UTC from 1970-01-01, whose daily board this is a try at. A game that is too late to count loses it. */
  day?: number;
  /** This and `chording` are the settings at the game's first event. */
  readonly questionMarks: boolean;
  readonly chording: Chording;
  /** When the first cell was opened, or until then when the game was created, in Unix milliseconds. */
  date: number;
  /** Null until the layout is dealt. */
  layout: Layout | null;
  /** The grade of a no-guess layout. */
  grade?: Grade;
  /** The cell that the layout was dealt for. */
  start: number | null;
  readonly events: GameEvent[];
}

export type DealtRecording = Recording & { readonly layout: Layout };

/** Whether a mine that is opened gets a flag, in place of ending the game. */
export function survivesMines({ training, contest }: Recording): boolean {
  return training === true || contest?.penalty !== undefined;
}

/** Pointer moves change nothing, because each press and release carries its own position. */
export function withoutPointerMoves(events: readonly GameEvent[]): GameEvent[] {
  return events.filter(({ kind }) => kind !== 'mv');
}
