import type { Recording } from '../../replay/recording.js';
import { pointerUnits } from './event-text.js';

/**
 * Mends another program's recording so that Demine's formats can hold it: coordinates become whole units, and times
 * never step back. The result may share its list of events with the original.
 */
export function toStorable<Given extends Recording>(recording: Given): Given {
  // Only what needs mending is copied, because a long game has no room for a second copy of each event.
  let { events } = recording;
  for (let at = 0, latest = 0; at < events.length; at++) {
    const event = events[at];
    latest = Math.max(latest, Math.round(event.time));
    const isWhole =
      !('x' in event) || (event.x === pointerUnits(event.x) && event.y === pointerUnits(event.y));
    if (isWhole && latest === event.time) continue;
    if (events === recording.events) events = events.slice();
    events[at] =
      'x' in event
        ? { time: latest, kind: event.kind, x: pointerUnits(event.x), y: pointerUnits(event.y) }
        : { ...event, time: latest };
  }
  return { ...recording, events };
}
