/** The hall of fame API's requests and answers. The server, its OpenAPI document and the client all use these schemas. */
import * as v from 'valibot';
import { LEVEL_NAMES } from '../engine/board.js';
import { GRADES, MODES } from '../engine/rules.js';
import { Count, Id, Moment } from '../formats/native/schema.js';

/** How far a game's recorded time may differ from the server's own, from the deal to the recording's arrival. */
export const TOLERANCE_MS = 3000;

/** Effective clicks, counted after the one that starts the clock. The fastest of 24,386 real wins has 6.7. */
export const MAX_CLICKS_PER_SECOND = 15;

export const PAGE_LENGTH = 20;

/** A player's credential, which the game calls their key. The device makes it, and sends it as a bearer token. */
export const Secret = v.pipe(v.string(), v.regex(/^[\w-]{20,128}$/));

/** A week begins on Monday, 00:00 UTC. */
export const PERIODS = ['all', 'week'] as const;
export type Period = (typeof PERIODS)[number];

/** `PUT api/player` binds the name to the secret; `GET` returns it, and `DELETE` removes it with its games. */
export const PlayerName = v.object({ name: v.string() });
export type PlayerName = v.InferOutput<typeof PlayerName>;

export const RankingCategory = v.object({ level: v.picklist(LEVEL_NAMES), mode: v.picklist(MODES) });
export type RankingCategory = v.InferOutput<typeof RankingCategory>;

/** The body of `POST api/games`. `start` is the cell of the first click. */
export const NewGameRequest = v.object({ ...RankingCategory.entries, start: Count });
export type NewGameRequest = v.InferOutput<typeof NewGameRequest>;

/** The answer to `POST api/games`: the game's id and the cells of its mines. */
export const Deal = v.object({ id: Id, mines: v.array(Count), grade: v.optional(v.picklist(GRADES)) });
export type Deal = v.InferOutput<typeof Deal>;

/** The answer to `PUT api/games/ID`, which submits a recording. The ranks are those of the player's best times. */
export const Acceptance = v.object({ time: Count, ranks: v.object({ all: Count, week: Count }) });
export type Acceptance = v.InferOutput<typeof Acceptance>;

/** A player's best time in a ranking. `game` is the id of its replay. */
const RankingEntry = v.object({ rank: Count, name: v.string(), time: Count, date: Moment, game: Id });

/** The answer to `GET api/rankings/LEVEL/MODE`. `me` is the entry of the secret's owner. Pages count from 1. */
export const RankingPage = v.object({
  page: Count,
  pages: Count,
  lines: v.array(RankingEntry),
  me: v.nullable(RankingEntry),
});
export type RankingPage = v.InferOutput<typeof RankingPage>;

export const RankingQuery = v.object({
  period: v.optional(v.picklist(PERIODS), 'all'),
  page: v.optional(v.pipe(v.string(), v.regex(/^[1-9]\d{0,8}$/), v.transform(Number)), '1'),
});

/** The answer to `GET api/games/ID`. */
export const HallReplay = v.object({ name: v.string(), recording: v.unknown() });
export type HallReplay = v.InferOutput<typeof HallReplay>;

/** Why a recording was not accepted. Like an acceptance, it is final, and a resend gets it again. */
export type RefusalCode = 'late' | 'too-soon' | 'too-fast' | 'not-won' | 'wrong-game' | 'paused' | 'assisted';

/** The body of every answer that is not a success. `error` is any string, as a newer server may have more codes. */
export const Failure = v.object({ error: v.string(), message: v.string() });

export type FailureCode =
  | RefusalCode
  | 'malformed'
  | 'invalid-name'
  | 'name-taken'
  | 'unknown-secret'
  | 'not-found'
  | 'too-large'
  | 'too-many'
  | 'unavailable'
  | ContestFailureCode;

type ContestFailureCode =
  | 'no-contest'
  | 'invalid-dates'
  | 'too-many-contests'
  | 'not-organiser'
  | 'not-open'
  | 'closed'
  | 'locked'
  | 'full'
  | 'removed'
  | 'diverged';
