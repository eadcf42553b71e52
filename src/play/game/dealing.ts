/** Gets the layout for a game's first click: from the shared hall of fame, a search, or a plain shuffle. */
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
export function startDeal(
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
