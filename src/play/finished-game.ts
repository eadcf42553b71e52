import { makeRecording, parseRecording, type StoredRecording } from '../formats/recording.js';
import { damaged, parseStored } from '../formats/schema.js';
import { Playback } from '../replay/playback.js';
import type { FinishedGame } from './store.js';
import { Signature, summarise } from './summary.js';

/** Stands in for the name of a game whose summary is lost. */
export const NO_SIGNATURE: Signature = { name: '', listed: true };

/** The summary comes from playing the recording, so the data cannot claim a result that it does not hold. */
export function parseFinishedGame(data: unknown, signature: unknown): FinishedGame {
  const recording = parseRecording(data);
  const playback = new Playback(recording);
  if (!playback.game.over) throw damaged('recording', 'its game does not end.');
  return {
    summary: { ...summarise(recording, playback), ...parseStored('game', Signature, signature) },
    // The events keep their text, as writing millions of them again would double the memory.
    recording: { ...makeRecording({ ...recording, events: [] }), events: (data as StoredRecording).events },
  };
}
