/** Sending a win to a hall of fame, and what may be said of it afterwards. */
import { isOutage, type Reply, type RequestError } from '../../protocol/client.js';
import type { Acceptance } from '../../protocol/schemas.js';

/** A win has three seconds to arrive. Later tries are for an answer that was lost on its way back. */
const RESEND_AFTER_MS = [300, 700, 1500, 4000];

/** Whether the error may be gone at the next try. */
function isTransient(error: RequestError | undefined): boolean {
  return isOutage(error) || error === 'too-many';
}

export type SubmissionResult =
  | ({ readonly kind: 'accepted' } & Acceptance)
  | { readonly kind: 'refused'; readonly error: RequestError }
  /** The server may have the win, or may not. */
  | { readonly kind: 'unconfirmed' };

/** Sending again is safe: the server gives the answer that it gave the first time. */
export type Send = () => Promise<Reply<Acceptance>>;

function resultOf({ value, error }: Reply<Acceptance>, mayHaveArrived: boolean): SubmissionResult {
  if (value) return { kind: 'accepted', ...value };
  // These answers come before the server looks at the game, so they say nothing of an earlier try.
  const isInconclusive = isTransient(error) || error === 'unknown-secret';
  return mayHaveArrived && isInconclusive ? { kind: 'unconfirmed' } : { kind: 'refused', error };
}

export async function submit(
  send: Send,
  wait: (milliseconds: number) => Promise<void>,
): Promise<SubmissionResult> {
  let mayHaveArrived = false;
  for (let tries = 0; ; tries++) {
    const reply = await send();
    const { error } = reply;
    if (isOutage(error)) mayHaveArrived = true;
    if (!isTransient(error) || tries === RESEND_AFTER_MS.length) return resultOf(reply, mayHaveArrived);
    await wait(RESEND_AFTER_MS[tries]);
  }
}

/** Asks once more about a win that is unconfirmed. */
export async function confirm(send: Send): Promise<SubmissionResult> {
  return resultOf(await send(), true);
}
