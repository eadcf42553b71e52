import type { GameEvent, GameInput } from './recording.js';

/** Slow enough to follow, and too quick for a review to call any move a hesitation. */
const MOVE_MS = 250;

/** Gives a program's moves times, so that they can be watched. The `bot` event keeps those times out of anyone's records. */
export function botEvents(moves: readonly GameInput[]): GameEvent[] {
  return [{ kind: 'bot', time: 0 }, ...moves.map((move, at) => ({ ...move, time: at * MOVE_MS }))];
}
