/** What a front end provides to the play layer, which has no clock, randomness or threads of its own. */
import type { FoundLayout, LayoutOrder } from '../generator/order.js';

export interface DealRequest extends LayoutOrder {
  readonly seed: string;
}

export interface DealListener<Deal = FoundLayout> {
  /** `share` is how much of the search's budget has been used, from 0 to 1. */
  onProgress(share: number): void;
  /** `deal` is null if no layout was found. */
  onDone(deal: Deal | null): void;
}

export interface Platform {
  /** Milliseconds on a monotonic clock. */
  now(): number;
  /** Unix milliseconds. */
  date(): number;
  /** A `background` wait does not keep the program running when it has nothing else to do. */
  wait(milliseconds: number, options?: { background: boolean }): Promise<void>;
  /** Runs `work` once the next frame is drawn. With it, a move is saved after it is shown, and otherwise at once. */
  afterFrame?(work: () => void): void;
  /** Fresh, unguessable letters and digits, for seeds and ids. */
  entropy(): string;
  /** Searches without blocking input, and may be done before it returns. Returns a function that cancels the search. */
  searchLayout(request: DealRequest, listener: DealListener): () => void;
}
