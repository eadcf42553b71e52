/** The layouts that a first open has to wait for. */
import { deal } from '../../engine/deal.js';
import { createRandom } from '../../engine/random.js';
import { unrankedReasons } from '../history/summary.js';
import type { DealRequest, Platform } from '../platform.js';
import type { Dealt, Session } from './session.js';

/** A hall of fame, as far as dealing goes. */
export interface Referee {
  /** The player's there. Without one it deals nothing. */
  readonly name: string | null;
  /** Null where it did not answer in time. */
  deal(session: Session, start: number): Promise<Dealt | null>;
}

export function isRefereed(referee: Referee | null, { recording, playback }: Session): referee is Referee {
  return Boolean(referee?.name) && unrankedReasons(recording, playback).length === 0;
}

type Tell = (news: { readonly progress: number } | { readonly dealt: Dealt | null }) => void;

/** Asks the referee if it wants the game, and otherwise or if that fails deals here. Returns the way to cancel. */
export function startDeal(
  session: Session,
  request: DealRequest,
  platform: Platform,
  referee: Referee | null,
  tell: Tell,
): () => void {
  const { recording } = session;
  let cancel = (): void => {};
  let cancelled = false;
  const dealHere = (): void => {
    if (recording.mode === 'no-guess') cancel = platform.dealNoGuess(request, tell);
    else tell({ dealt: { layout: deal(recording, request.start, createRandom(request.seed)) } });
  };
  if (!isRefereed(referee, session)) dealHere();
  else
    referee.deal(session, request.start).then((dealt) => cancelled || (dealt ? tell({ dealt }) : dealHere()));
  return () => {
    cancelled = true;
    cancel();
  };
}
