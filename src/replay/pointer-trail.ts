import { CELL_UNITS, type Recording } from './recording.js';

/** How far back the pointer's trail reaches, in game time and in events. */
const TRAIL_MS = 700;
const MAX_TRAIL_EVENTS = 300;

/**
 * The pointer's recent path in cells, up to the event with the index `last`, as it is at `time` on the recording's
 * clock. A tap or a key counts as a point on its cell.
 */
export function pointerTrail(
  { events, board }: Recording,
  last: number,
  time: number,
): { x: number; y: number }[] {
  const points = [];
  for (let at = last; at >= 0 && at > last - MAX_TRAIL_EVENTS; at--) {
    const event = events[at];
    if (points.length > 0 && event.time < time - TRAIL_MS) break;
    if ('cell' in event)
      points.push({ x: (event.cell % board.width) + 0.5, y: Math.floor(event.cell / board.width) + 0.5 });
    if (!('x' in event)) continue;
    const [x, y] = [event.x / CELL_UNITS, event.y / CELL_UNITS];
    if (x < 0 || y < 0 || x >= board.width || y >= board.height) break;
    points.push({ x, y });
  }
  return points.reverse();
}
