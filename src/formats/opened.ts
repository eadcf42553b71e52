/** What a file or a link can hold. */
import type { Board } from '../engine/board.js';
import type { Layout } from '../engine/layout.js';
import type { Grade, HouseRules, Mode } from '../engine/rules.js';
import type { DealtRecording } from '../replay/recording.js';
import type { PositionWithFlags } from './boards/position-text.js';

export const MAX_REPLAY_MEGABYTES = 32;

export type Format =
  'avf' | 'rmv' | 'mvf' | 'evf' | 'rawvf' | 'demine' | 'link' | 'mbf' | 'tatham' | 'layout' | 'mine';

/** The formats that can be written. */
export const TARGETS = ['rawvf', 'demine', 'link', 'mbf', 'layout', 'mine'] as const;
export type Target = (typeof TARGETS)[number];

/** Its text is as the file gives it, and may hold anything. */
export interface OpenedReplay {
  readonly kind: 'replay';
  readonly format: Format;
  /** Of the format, or of the program that wrote it. */
  readonly version: string | null;
  readonly player: string;
  /**
   * It has a layout. Another program's events are kept exactly, so a position may be a fraction and a
   * time may step back: `storable` mends both. Its `date` is 0 where the file has none.
   */
  readonly recording: DealtRecording;
  /** The file gave the time on the player's clock, with no zone. `date` holds it as if that were UTC. */
  readonly dateIsLocal?: boolean;
  /** The game's own program dealt its layout afresh, although to Demine its origin is `imported`. */
  readonly dealtElsewhere?: boolean;
}

export interface OpenedBoard {
  readonly kind: 'board';
  readonly format: Format;
  readonly board: Board;
  readonly layout: Layout;
  /** A safe cell to begin at. */
  readonly start: number | null;
  /** Only our own links know how a layout was dealt and is to be played. */
  readonly mode?: Mode;
  readonly grade?: Grade;
  readonly rules?: HouseRules;
}

export interface OpenedPosition extends PositionWithFlags {
  readonly kind: 'position';
  readonly format: Format;
}

export type Opened = OpenedReplay | OpenedBoard | OpenedPosition;
