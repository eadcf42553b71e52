/** A summary is the small record of a finished game that lists and statistics use, so that they never replay it. */
import * as v from 'valibot';
import { hasCode } from '../../engine/errors/error.js';
import type { GameState } from '../../engine/game.js';
import { MODES } from '../../engine/rules.js';
import { threeBVProgress } from '../../engine/three-bv.js';
import {
  Count,
  checkedBy,
  checkVersion,
  Day,
  Id,
  Moment,
  parseStored,
  StoredBoard,
} from '../../formats/native/schema.js';
import { Source } from '../../formats/native/source.js';
import type { Playback } from '../../replay/playback.js';
import { ratio } from '../../replay/ratings.js';
import type { Recording } from '../../replay/recording.js';
import { parseName } from '../settings/name.js';
import { UNRANKED_REASONS, unrankedReasons } from './unranked.js';

/** Version 2 adds `noFlags`, `begunByBot`, `source`, `importedAt`, `mistakes` and four of the reasons for being unranked. */
const VERSIONS = [1, 2] as const;

/** The part of a summary that the player chooses, and that cannot be rebuilt from the recording. */
export const Signature = v.object({
  name: v.pipe(v.string(), checkedBy(parseName)),
  /** False if the player kept the game out of the best times. */
  listed: v.boolean(),
});

export type Signature = v.InferOutput<typeof Signature>;

const Stored = v.object({
  version: v.picklist(VERSIONS),
  id: Id,
  date: Moment,
  board: StoredBoard,
  mode: v.picklist(MODES),
  result: v.picklist(['won', 'lost', 'gave-up']),
  /** Milliseconds. */
  time: Count,
  threeBV: Count,
  solved: Count,
  clicks: Count,
  /** Whether no flag was ever placed. Only a version 1 summary lacks this, until `upgradeGames` reaches it. */
  noFlags: v.optional(v.boolean()),
  /** Set if the bot opened the first cell. */
  begunByBot: v.optional(v.literal(true)),
  /** Set only for a training game: the mistakes that it stopped. */
  mistakes: v.optional(Count),
  /** Set only for a game that counts for that day's daily board. */
  day: v.optional(Day),
  unranked: v.array(v.picklist(UNRANKED_REASONS)),
  /** Set only for a game that came from a replay file. */
  source: v.optional(Source),
  /** When an import added the game, which also tells one import from another. It is not exported. */
  importedAt: v.optional(Moment),
  ...Signature.entries,
});

export type Summary = Readonly<v.InferOutput<typeof Stored>>;

export function parseSummary(data: unknown): Summary {
  checkVersion('record', data, VERSIONS.length);
  return parseStored('record', Stored, data);
}

export function tryParseSummary(data: unknown): Summary | 'damaged' | 'newer' {
  try {
    return parseSummary(data);
  } catch (error) {
    return hasCode(error, 'newer-version') ? 'newer' : 'damaged';
  }
}

/** Whether the game has yet to be reached by `upgradeGames`. */
export function isFromVersion1({ noFlags }: Summary): boolean {
  return noFlags === undefined;
}

export function inOrderPlayed(a: Summary, b: Summary): number {
  return a.date - b.date;
}

export function resultOf({ status, exploded }: GameState): Summary['result'] {
  return status === 'won' ? 'won' : exploded.length > 0 ? 'lost' : 'gave-up';
}

/** `playback` must have reached the end of the game. */
export function summarise(
  recording: Recording,
  playback: Playback,
  { name = '', source }: { name?: string; source?: Source } = {},
): Summary {
  const { game } = playback;
  const { total, solved } = threeBVProgress(game);
  return {
    version: 2,
    id: recording.id,
    date: recording.date,
    board: recording.board,
    mode: recording.mode,
    result: resultOf(game),
    time: playback.duration,
    threeBV: total,
    solved,
    clicks: playback.clickCount,
    noFlags: !playback.wasFlagged,
    ...(playback.wasBegunByBot && { begunByBot: true }),
    ...(recording.training && { mistakes: playback.mistakes }),
    ...(recording.day !== undefined && { day: recording.day }),
    unranked: unrankedReasons(recording, playback, source),
    ...(source && { source }),
    name,
    listed: true,
  };
}

/** 3BV/s, or null for a game that took no time. */
export function speedOf({ solved, time }: Pick<Summary, 'solved' | 'time'>): number | null {
  return ratio(solved * 1000, time);
}

/** Solved 3BV for each click. */
export function efficiencyOf({ solved, clicks }: Pick<Summary, 'solved' | 'clicks'>): number | null {
  return ratio(solved, clicks);
}
