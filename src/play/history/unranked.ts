/** The reasons for which a game is unranked, and so sets no record. */
import { levelOf } from '../../engine/board.js';
import { rulesInForce } from '../../engine/rules.js';
import type { Playback } from '../../replay/playback.js';
import type { Recording } from '../../replay/recording.js';

const UNRANKED_IF = {
  custom: ({ board }) => !levelOf(board),
  'house-rules': ({ rules }) => rulesInForce(rules).length > 0,
  graded: ({ logic }) => logic !== undefined,
  ranged: ({ threeBVRange }) => threeBVRange !== undefined,
  retried: ({ origin }) => origin === 'retried',
  chosen: ({ origin }) => origin === 'seeded' || origin === 'imported',
  shared: ({ origin }) => origin === 'shared',
  daily: ({ origin }) => origin === 'daily',
  paused: (_, playback) => playback.wasPaused,
  assisted: (_, playback) => playback.wasAssisted,
  bot: (_, playback) => playback.wasAutomatic,
} satisfies Record<string, (recording: Recording, playback: Playback) => boolean>;

export type UnrankedReason = keyof typeof UNRANKED_IF;

export const UNRANKED_REASONS = Object.keys(UNRANKED_IF) as UnrankedReason[];

export function unrankedReasons(recording: Recording, playback: Playback): UnrankedReason[] {
  return UNRANKED_REASONS.filter((reason) => UNRANKED_IF[reason](recording, playback));
}
