/** Writes a game that a program played, and that has no times, as a replay that a person can watch. */
import { DemineError } from '../engine/errors/error.js';
import { verbatim } from '../engine/errors/reason.js';
import { makeDemine, replayOf } from '../formats/native/replay-file.js';
import { type GameEvent, MAX_EVENTS, type Recording } from '../replay/recording.js';

const MOVE_MS = 250;

/** The game is marked as a bot's, so that its made-up times can never become someone's record. */
export function makeProgramReplay(recording: Recording, player = ''): Uint8Array {
  if (!recording.layout)
    throw new DemineError(
      'cannot-convert',
      verbatim('A game has no replay until its first open has laid the mines.'),
    );
  if (recording.events.length >= MAX_EVENTS)
    throw new DemineError('too-large', verbatim(`A replay holds fewer than ${MAX_EVENTS} moves.`));
  const moves = recording.events.map((event, at): GameEvent => ({ ...event, time: at * MOVE_MS }));
  return makeDemine(replayOf({ ...recording, events: [{ kind: 'bot', time: 0 }, ...moves] }, player));
}
