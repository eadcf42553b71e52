/** Puts a finished game into the form that is stored, and checks one that comes from a file or a store. */
import { NATIVE_ERRORS } from '../../formats/native/error-messages.js';
import { packRecording, recordingReader } from '../../formats/native/packed-recording.js';
import { damaged, parseStored } from '../../formats/native/schema.js';
import type { Source } from '../../formats/native/source.js';
import { Playback } from '../../replay/playback.js';
import type { Recording } from '../../replay/recording.js';
import type { FinishedGame } from '../store/store.js';
import { Signature, summarise } from './summary.js';

/** Used for a game whose summary, and so its name, is lost. */
export const NO_SIGNATURE: Signature = { name: '', listed: true };

export function isSigned({ name, listed }: Signature): boolean {
  return name !== '' || !listed;
}

/** `playback` must have played the recording to its end. Another program's recording must be mended by `toStorable`. */
export function finishedGame(
  { recording, playback }: { recording: Recording; playback: Playback },
  signature: Signature,
  source?: Source,
): FinishedGame {
  return {
    summary: { ...summarise(recording, playback, { source }), ...signature },
    recording: packRecording(recording, source),
  };
}

/** The summary comes from playing the recording, so a file cannot claim a result that its moves do not give. */
export function parseFinishedGame(data: unknown, signature: unknown): FinishedGame {
  // No list of the events is made, as a long game has millions.
  const { header, source, pack } = recordingReader(data);
  const recording = { ...header, events: [] };
  const playback = new Playback(recording);
  const packed = pack((event) => playback.apply(event));
  if (!playback.game.over) throw damaged('recording', NATIVE_ERRORS.unfinished);
  return {
    summary: { ...summarise(recording, playback, { source }), ...parseStored('game', Signature, signature) },
    recording: packed,
  };
}
