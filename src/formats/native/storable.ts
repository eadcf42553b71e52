import type { Recording } from '../../replay/recording.js';
import { pointerUnits } from './event-text.js';

/** The recording as our own format can hold it: positions in whole units, and times that never step back. It may share the list of events. */
export function toStorable<Any extends Recording>(recording: Any): Any {
  // Only what needs mending is copied, as a long game has no room for a second of each event.
  let { events } = recording;
  for (let at = 0, latest = 0; at < events.length; at++) {
    const event = events[at];
    latest = Math.max(latest, Math.round(event.time));
    const placed =
      !('x' in event) || (event.x === pointerUnits(event.x) && event.y === pointerUnits(event.y));
    if (placed && latest === event.time) continue;
    if (events === recording.events) events = events.slice();
    events[at] =
      'x' in event
        ? { time: latest, kind: event.kind, x: pointerUnits(event.x), y: pointerUnits(event.y) }
        : { ...event, time: latest };
  }
  return { ...recording, events };
}
