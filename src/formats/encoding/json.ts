/** Parses untrusted JSON within limits, because a few megabytes of brackets would take gigabytes once parsed. */
import { MAX_EVENTS } from '../../replay/recording.js';
import { FILE_ERRORS } from '../error-messages.js';
import { refuse } from '../refusal.js';

/** A stored game has only a few dozen values, because all its events are one string. */
const MAX_VALUES = 10_000;

/** Room for the largest layout and the most events, each as long as `123456789 mv 16000 16000;`. */
export const MAX_JSON_LENGTH = 25 * MAX_EVENTS + 2 ** 20;

/**
 * Every value but the first follows a bracket, a brace or a comma, so counting those bounds both the width and the
 * depth. Those within strings count too, as no string of a game or a request has many.
 */
export function hasTooManyValues(json: string, maxValues: number): boolean {
  let count = 0;
  for (const sign of '[{,') {
    for (let at = json.indexOf(sign); at >= 0; at = json.indexOf(sign, at + 1)) {
      if (++count > maxValues) return true;
    }
  }
  return false;
}

/** Throws `too-large` for more than one stored game can hold, and `damaged-data` for what is not JSON. */
export function parseJson(text: string): unknown {
  if (text.length > MAX_JSON_LENGTH || hasTooManyValues(text, MAX_VALUES))
    refuse('too-large', FILE_ERRORS.tooMuchJson);
  try {
    return JSON.parse(text);
  } catch {
    return refuse('damaged-data', FILE_ERRORS.damaged('.demine', FILE_ERRORS.notJson));
  }
}
