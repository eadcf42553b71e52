/** Checks a finished game that comes from a file or a store, by playing it through. */

import { NATIVE_ERRORS } from '../../formats/native/error-messages.js';
import { forEachEvent } from '../../formats/native/event-text.js';
import { makeRecording, parseRecordingHeader, type StoredRecording } from '../../formats/native/recording.js';
import { damaged, parseStored } from '../../formats/native/schema.js';
import { Playback } from '../../replay/playback.js';
import type { FinishedGame } from '../store/store.js';
import { Signature, summarise } from './summary.js';

/** Used for a game whose summary, and so its name, is lost. */
export const NO_SIGNATURE: Signature = { name: '', listed: true };

export function isSigned({ name, listed }: Signature): boolean {
  return name !== '' || !listed;
}

/** The summary comes from playing the recording, so a file cannot claim a result that its moves do not give. */
export function parseFinishedGame(data: unknown, signature: unknown): FinishedGame {
  // The layout and the events keep their text, and no list of events is made: a long game has millions.
  const recording = { ...parseRecordingHeader(data), events: [] };
  const { layout, events } = data as StoredRecording;
  const stored = { ...makeRecording({ ...recording, layout: null }), layout, events };
  const playback = new Playback(recording);
  forEachEvent(events, recording.board, (event) => playback.apply(event));
  if (!playback.game.over) throw damaged('recording', NATIVE_ERRORS.unfinished);
  return {
    summary: { ...summarise(recording, playback), ...parseStored('game', Signature, signature) },
    recording: stored,
  };
}
