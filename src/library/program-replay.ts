/** Writes a game that a program played, and that has no times, as a replay that a person can watch. */
import { DemineError } from '../engine/errors/error.js';
import { verbatim } from '../engine/errors/reason.js';
import { makeDemine, replayOf } from '../formats/native/replay-file.js';
import { botEvents } from '../replay/bot-game.js';
import { MAX_EVENTS, type Recording } from '../replay/recording.js';

export function makeProgramReplay(recording: Recording): Uint8Array {
  if (!recording.layout)
    throw new DemineError(
      'cannot-convert',
      verbatim('A game has no replay until its first open has laid the mines.'),
    );
  if (recording.events.length >= MAX_EVENTS)
    throw new DemineError('too-large', verbatim(`A replay holds fewer than ${MAX_EVENTS} moves.`));
  return makeDemine(replayOf({ ...recording, events: botEvents(recording.events) }, ''));
}
