/** Sending a win to a hall of fame, and what may be said of it afterwards. */
import type { Reply, Trouble } from '../protocol/client.js';
import type { Acceptance } from '../protocol/schemas.js';

/** A win has three seconds to arrive. Later tries are for an answer that was lost on its way back. */
const RESEND_AFTER_MS = [300, 700, 1500, 4000];

/** The win may have been stored before the answer or the database failed. */
const IN_DOUBT: readonly Trouble[] = ['unreachable', 'unavailable'];

/** Worth another try. */
const PASSING: readonly Trouble[] = [...IN_DOUBT, 'too-many'];

/** These answers come before the server looks at the game, so they say nothing of an earlier try. */
const NOT_ABOUT_THE_GAME: readonly Trouble[] = [...PASSING, 'unknown-secret'];

export type Verdict =
  | ({ readonly kind: 'accepted' } & Acceptance)
  | { readonly kind: 'refused'; readonly trouble: Trouble }
  /** The server may have the win, or may not. */
  | { readonly kind: 'unconfirmed' };

/** Sending again is safe: the server gives the answer that it gave the first time. */
export type Send = () => Promise<Reply<Acceptance>>;

function verdictOf({ value, trouble }: Reply<Acceptance>, mayHaveArrived: boolean): Verdict {
  if (value) return { kind: 'accepted', ...value };
  return mayHaveArrived && NOT_ABOUT_THE_GAME.includes(trouble)
    ? { kind: 'unconfirmed' }
    : { kind: 'refused', trouble };
}

export async function submit(send: Send, wait: (milliseconds: number) => Promise<void>): Promise<Verdict> {
  let mayHaveArrived = false;
  for (let tries = 0; ; tries++) {
    const reply = await send();
    const { trouble } = reply;
    if (trouble && IN_DOUBT.includes(trouble)) mayHaveArrived = true;
    if (!trouble || !PASSING.includes(trouble) || tries === RESEND_AFTER_MS.length)
      return verdictOf(reply, mayHaveArrived);
    await wait(RESEND_AFTER_MS[tries]);
  }
}

/** Asks once more about a win that is unconfirmed. */
export async function confirm(send: Send): Promise<Verdict> {
  return verdictOf(await send(), true);
}
