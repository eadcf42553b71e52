/** Sends a win to a shared hall of fame, with retries, and works out whether the server has it. */
import { isOutage, isTransient, type Reply, type RequestError } from '../../protocol/client.js';
import type { Acceptance } from '../../protocol/schemas.js';
import type { Platform } from '../platform.js';

/** The server accepts a win for three seconds. Later tries can still fetch an answer that was lost on its way back. */
const RESEND_AFTER_MS = [300, 700, 1500, 4000];

export type SubmissionResult =
  | ({ readonly kind: 'accepted' } & Acceptance)
  | { readonly kind: 'refused'; readonly error: RequestError }
  /** The server may have the win, or may not. */
  | { readonly kind: 'unconfirmed' };

/** Sending again is safe: the server gives the answer that it gave the first time. */
export type Send = () => Promise<Reply<Acceptance>>;

function resultOf({ value, error }: Reply<Acceptance>, mayHaveArrived: boolean): SubmissionResult {
  if (value) return { kind: 'accepted', ...value };
  // The server gives these errors before it looks at the game, so an earlier try may still have been accepted.
  const isInconclusive = isTransient(error) || error === 'unknown-secret';
  return mayHaveArrived && isInconclusive ? { kind: 'unconfirmed' } : { kind: 'refused', error };
}

export async function submit(send: Send, platform: Platform): Promise<SubmissionResult> {
  let mayHaveArrived = false;
  for (let tries = 0; ; tries++) {
    const reply = await send();
    const { error } = reply;
    if (isOutage(error)) mayHaveArrived = true;
    if (!isTransient(error) || tries === RESEND_AFTER_MS.length) return resultOf(reply, mayHaveArrived);
    await platform.wait(RESEND_AFTER_MS[tries]);
  }
}

/** Asks once more about a win that is unconfirmed. */
export async function confirm(send: Send): Promise<SubmissionResult> {
  return resultOf(await send(), true);
}
