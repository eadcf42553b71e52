/** Turns a replay from a file or a link into a game for the history. */
import type { Source } from '../../formats/native/source.js';
import { toStorable } from '../../formats/native/storable.js';
import type { OpenedReplay } from '../../formats/opened.js';
import { PROGRAMS, programNamed } from '../../formats/replays/programs.js';
import type { Playback } from '../../replay/playback.js';
import type { Recording } from '../../replay/recording.js';
import { finishedGame } from '../history/finished-game.js';
import type { Signature } from '../history/summary.js';
import { shortenName } from '../settings/name.js';
import type { FinishedGame } from '../store/store.js';
import { identify } from './content-id.js';

export interface PlayedReplay {
  /** It has its content id. */
  readonly recording: Recording;
  /** Played to the end of the recording. */
  readonly playback: Playback;
  readonly name: string;
  readonly source: Source;
}

function sourceOf({ program, dateIsLocal, dealtElsewhere, helped, recording }: OpenedReplay): Source {
  // A game that Demine dealt says in its origin and its events whether it was fair.
  const knownLayout = recording.origin === 'imported' && !dealtElsewhere && !helped;
  return {
    program: programNamed(program ?? '', PROGRAMS.demine),
    ...(dateIsLocal && { dateIsLocal }),
    ...(knownLayout && { knownLayout }),
    ...(helped && { helped }),
  };
}

export function playReplay(replay: OpenedReplay): PlayedReplay {
  // The day is dropped, so that somebody's replay of a daily board does not keep this player's streak.
  const { day: _, ...recording } = toStorable(replay.recording);
  const { id, playback } = identify(recording);
  return {
    recording: { ...recording, id },
    playback,
    name: shortenName(replay.player),
    source: sourceOf(replay),
  };
}

/** The replay's game must be over. It is signed with the replay's name, unless a signature is given. */
export function gameOf(replay: PlayedReplay, signature?: Signature): FinishedGame {
  const { name, listed } = signature ?? { name: replay.name, listed: true };
  return finishedGame(replay, { name, listed }, replay.source);
}
