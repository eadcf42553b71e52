import type { Board } from '../engine/board.js';
import type { Logic } from '../engine/rules.js';
import type { NoGuessDeal } from '../generator/generate.js';

export interface DealRequest {
  readonly board: Board;
  readonly start: number;
  readonly logic: Logic;
  readonly seed: string;
}

/** The share of the search's budget that is used; or its end, with null if it found nothing. */
export type DealNews = { readonly progress: number } | { readonly dealt: NoGuessDeal | null };

/** What a front end lends to the play layer, which has no clock or randomness of its own. */
export interface Platform {
  /** Milliseconds on a clock that never goes back. */
  now(): number;
  /** Unix milliseconds. */
  date(): number;
  /** Fresh, unguessable letters and digits, for seeds and ids. */
  entropy(): string;
  /** Searches without blocking input, and may tell its end at once. Returns the way to cancel. */
  dealNoGuess(request: DealRequest, tell: (news: DealNews) => void): () => void;
}
