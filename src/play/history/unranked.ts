/** The reasons for which a game is unranked, and so sets no record. */
import { levelOf } from '../../engine/board.js';
import { rulesInForce } from '../../engine/rules.js';
import type { Source } from '../../formats/native/source.js';
import type { Playback } from '../../replay/playback.js';
import type { Recording } from '../../replay/recording.js';

const UNRANKED_IF = {
  training: ({ training }) => training === true,
  contest: ({ contest }) => contest !== undefined,
  custom: ({ board }) => !levelOf(board),
  'house-rules': ({ rules }) => rulesInForce(rules).length > 0,
  // The course chooses the logic of its training games, and that is no news to their player.
  graded: ({ logic, training }) => logic !== undefined && !training,
  ranged: ({ threeBVRange }) => threeBVRange !== undefined,
  retried: ({ origin }) => origin === 'retried',
  chosen: ({ origin }, _, source) =>
    origin === 'seeded' || (source ? source.knownLayout === true : origin === 'imported'),
  shared: ({ origin }) => origin === 'shared',
  daily: ({ origin }) => origin === 'daily',
  paused: (_, playback) => playback.wasPaused,
  assisted: (_, playback, source) => playback.wasAssisted || source?.helped === true,
  bot: (_, playback) => playback.wasAutomatic,
  // Demine never deals a level that its first click wins, but other programs do.
  'one-click': (_, { game, clickCount }, source) =>
    source !== undefined && game.status === 'won' && clickCount <= 1,
} satisfies Record<string, (recording: Recording, playback: Playback, source?: Source) => boolean>;

export type UnrankedReason = keyof typeof UNRANKED_IF;

export const UNRANKED_REASONS = Object.keys(UNRANKED_IF) as UnrankedReason[];

export function unrankedReasons(recording: Recording, playback: Playback, source?: Source): UnrankedReason[] {
  return UNRANKED_REASONS.filter((reason) => UNRANKED_IF[reason](recording, playback, source));
}
