import { damaged } from '../formats/schema.js';
import { reject } from './failure.js';

/** Several times what the largest level takes, with a press and a release for each click. */
export const MAX_ACTIONS = 20_000;

const POINTER_MOVE = / mv -?\d{1,15} -?\d{1,15};/y;

/**
 * A stored recording's events without the pointer's moves, which are nine in ten of them and decide nothing:
 * each press and release has its own place. The moves are still checked, as others will open the recording.
 */
export function actionsIn(events: string): string {
  const actions: string[] = [];
  for (let at = 0, latest = 0, count = 1; at < events.length; count++) {
    let [time, end] = [0, at];
    for (; end < at + 15; end++) {
      const digit = events.charCodeAt(end) - 48;
      if (!(digit >= 0 && digit <= 9)) break;
      time = time * 10 + digit;
    }
    if (end === at || time < latest) throw damaged('recording', `event ${count} cannot be read.`);
    latest = time;
    POINTER_MOVE.lastIndex = end;
    if (POINTER_MOVE.test(events)) {
      at = POINTER_MOVE.lastIndex;
      continue;
    }
    const next = events.indexOf(';', end) + 1 || events.length;
    if (actions.push(events.slice(at, next)) > MAX_ACTIONS) {
      reject('too-large', `A recording can have at most ${MAX_ACTIONS} events besides the pointer's moves.`);
    }
    at = next;
  }
  return actions.join('');
}
