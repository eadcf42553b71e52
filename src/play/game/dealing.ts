/** Gets the layout for a game's first click: from the shared hall of fame, a search, or a plain shuffle. */
import { batch, signal } from '@preact/signals-core';
import { deal } from '../../engine/deal.js';
import { createRandom } from '../../engine/random.js';
import type { DealListener, DealRequest, Platform } from '../platform.js';
import type { DealtLayout, Session } from './session.js';

/** The shared hall of fame, which deals the games that it will rank. */
export interface HallDealer {
  /** The player's name on that server. Without a name, games are dealt locally. */
  readonly name: string | null;
  /** Resolves to null if the server does not answer in time. */
  deal(session: Session, start: number): Promise<DealtLayout | null>;
}

/** Asks the hall to deal a ranked game, and deals locally otherwise or if that fails. Returns a function that cancels. */
function startDeal(
  session: Session,
  request: DealRequest,
  { platform, hall }: { platform: Platform; hall: HallDealer | null },
  listener: DealListener<DealtLayout>,
): () => void {
  let cancelled = false;
  let cancelSearch: (() => void) | undefined;
  const dealLocally = (): void => {
    if (request.mode === 'no-guess' || request.threeBVRange)
      cancelSearch = platform.searchLayout(request, listener);
    else listener.onDone({ layout: deal(request, request.start, createRandom(request.seed)) });
  };
  if (hall?.name && session.state.unranked.length === 0) {
    hall.deal(session, request.start).then((dealt) => {
      if (cancelled) return;
      if (dealt) listener.onDone(dealt);
      else dealLocally();
    });
  } else dealLocally();
  return () => {
    cancelled = true;
    cancelSearch?.();
  };
}

/** Runs one deal at a time, and tells how far it has come. */
export class Dealer {
  hall: HallDealer | null = null;

  readonly #platform: Platform;
  readonly #progress = signal<number | 'failed' | null>(null);
  /** The game that is waiting for its layout. */
  #waiting: Session | null = null;
  #cancel?: () => void;

  constructor(platform: Platform) {
    this.#platform = platform;
  }

  /** While a first click waits for its layout, how much of the search is done, from 0 to 1. */
  get progress(): number | 'failed' | null {
    return this.#progress.value;
  }

  /** `onDealt` may be called before this returns. It is not called if the deal fails, or after `reset`. */
  start(session: Session, request: DealRequest, onDealt: (dealt: DealtLayout) => void): void {
    this.#waiting = session;
    this.#progress.value = 0;
    const dealers = { platform: this.#platform, hall: this.hall };
    this.#cancel = startDeal(session, request, dealers, {
      onProgress: (share) => {
        if (this.#waiting === session) this.#progress.value = share;
      },
      onDone: (dealt) => {
        if (this.#waiting !== session) return;
        this.#waiting = null;
        batch(() => {
          this.#progress.value = dealt ? null : 'failed';
          if (dealt) onDealt(dealt);
        });
      },
    });
  }

  /** Cancels a deal that is under way, and forgets one that has failed. */
  reset(): void {
    const cancel = this.#waiting && this.#cancel;
    this.#waiting = this.#progress.value = null;
    cancel?.();
  }
}
