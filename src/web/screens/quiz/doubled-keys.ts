/** A key that bounces, is pressed twice or is held must not answer the next question, or skip a proof. */
import { MAX_PAUSE } from '../../platform/double-taps.js';

/** Returns a function that tells whether an event is a deliberate press. Taps and clicks have a guard of their own. */
export function createKeyGuard(): (event: KeyboardEvent | MouseEvent) => boolean {
  let last = { key: '', at: -Infinity };
  return (event) => {
    const isKey = event instanceof KeyboardEvent;
    // Enter, Space or a screen reader clicks a button with a `detail` of 0.
    if (!isKey && event.detail > 0) return true;
    const key = isKey ? event.key : 'button';
    if ((isKey && event.repeat) || (key === last.key && event.timeStamp - last.at < MAX_PAUSE)) return false;
    last = { key, at: event.timeStamp };
    return true;
  };
}

/** A held Enter would click the button that has the focus again and again. */
export function ignoreHeldEnter(event: KeyboardEvent): void {
  if (event.repeat && event.key === 'Enter') event.preventDefault();
}
