/** JSON that comes from outside, where a few megabytes of brackets would take gigabytes once parsed. */
import { MAX_EVENTS } from '../replay/recording.js';
import { refuse } from './refusal.js';

/** A stored game has a few dozen values, as all its events are one string. */
const MAX_VALUES = 10_000;

/** Room for the largest layout and the most events, each as long as `123456789 mv 16000 16000;`. */
export const MAX_JSON_LENGTH = 25 * MAX_EVENTS + 2 ** 20;

/** Every value but the first follows one of these signs, so their number bounds both the width and the depth. */
function hasTooManyValues(text: string): boolean {
  const sign = /[[{,]/g;
  let count = 0;
  while (count <= MAX_VALUES && sign.test(text)) count++;
  return count > MAX_VALUES;
}

/** Throws `too-large` for more than one stored game can hold, and `damaged-data` for what is not JSON. */
export function parseJson(text: string): unknown {
  if (text.length > MAX_JSON_LENGTH || hasTooManyValues(text)) refuse('too-large', (t) => t.tooMuchJson);
  try {
    return JSON.parse(text);
  } catch {
    return refuse('damaged-data', (t) => t.damaged('.demine', t.notJson));
  }
}
