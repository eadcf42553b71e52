/** The requests and answers of the API's contests, and their limits. Dates are Unix milliseconds by the server's clock. */
import * as v from 'valibot';
import { LEVEL_NAMES } from '../engine/board.js';
import { Count, Id, Moment } from '../formats/native/schema.js';
import { Deal } from './schemas.js';

const MINUTE = 60_000;
const DAY = 24 * 60 * MINUTE;

export const CONTEST_LIMITS = {
  nameLength: 60,
  boards: 10,
  players: 250,
  /** The contests that one organiser can have, whether closed or not. */
  perOrganiser: 100,
  shortestMs: 5 * MINUTE,
  longestMs: 7 * DAY,
  /** How far ahead a contest can open. */
  aheadMs: 31 * DAY,
  penaltyMs: 10 * MINUTE,
} as const;

/** The body of `POST api/contests`. It opens at once by default. Without a `penalty`, a mine ends the board. */
export const NewContest = v.object({
  name: v.string(),
  level: v.picklist(LEVEL_NAMES),
  boards: v.pipe(Count, v.minValue(1), v.maxValue(CONTEST_LIMITS.boards)),
  opens: v.optional(Moment),
  closes: Moment,
  penalty: v.nullish(v.pipe(Count, v.maxValue(CONTEST_LIMITS.penaltyMs))),
});
export type NewContest = v.InferOutput<typeof NewContest>;

/** The answer to a request that makes, changes, enters or deletes a contest. */
export const ContestId = v.object({ id: Id });
export type ContestId = v.InferOutput<typeof ContestId>;

/**
 * The body of `PATCH api/contests/ID`. Sending one twice is the same as sending it once. `start` opens the contest
 * now and keeps its length, `extend` gives it a later close, and `lock` closes the lobby to newcomers.
 */
export const ContestChange = v.variant('action', [
  v.object({ action: v.picklist(['start', 'end', 'lock', 'unlock']) }),
  v.object({ action: v.literal('extend'), closes: Moment }),
  v.object({ action: v.literal('remove'), player: Id }),
]);
export type ContestChange = v.InferOutput<typeof ContestChange>;

/** For a few seconds after its close, a contest is `closing`: results that are on their way still count. */
const CONTEST_STATES = ['waiting', 'open', 'closing', 'closed'] as const;
export type ContestState = (typeof CONTEST_STATES)[number];

const ContestSummary = v.object({
  id: Id,
  name: v.string(),
  level: v.picklist(LEVEL_NAMES),
  boards: Count,
  opens: Moment,
  closes: Moment,
  penalty: v.optional(Count),
  state: v.picklist(CONTEST_STATES),
  /** Whether the caller made it. */
  isOrganiser: v.boolean(),
});
export type ContestSummary = v.InferOutput<typeof ContestSummary>;

/** The answer to `GET api/contests`: those that the caller made or has entered, the latest first. */
export const ContestList = v.object({ now: Moment, contests: v.array(ContestSummary) });
export type ContestList = v.InferOutput<typeof ContestList>;

const ATTEMPT_RESULTS = ['unfinished', 'won', 'lost', 'gave-up'] as const;

/**
 * An attempt as far as the server has played it through, and the answer to sending its moves or its result.
 * `solved` is 3BV, `hits` counts the mines that were opened, and `time` includes their penalties.
 */
export const AttemptScore = v.object({
  id: Id,
  result: v.picklist(ATTEMPT_RESULTS),
  solved: Count,
  hits: Count,
  time: Count,
});
export type AttemptScore = v.InferOutput<typeof AttemptScore>;

/** A player's line. Players who are level in everything share a rank. Each list has an item for each board. */
const Standing = v.object({
  rank: Count,
  player: Id,
  name: v.string(),
  won: Count,
  solved: Count,
  time: Count,
  hits: Count,
  /** How much of each board's 3BV is solved, from 0 to 100, or null if the attempt has not begun. */
  percents: v.array(v.nullable(Count)),
  /** The boards, from 1, whose attempts have begun and not ended. */
  playing: v.array(Count),
  /** Null where there is no replay. Until the contest is closed, only the caller's own line has this. */
  games: v.optional(v.array(v.nullable(AttemptScore))),
});
export type Standing = v.InferOutput<typeof Standing>;

/** The answer to `GET api/contests/ID`. */
export const Contest = v.object({
  ...ContestSummary.entries,
  now: Moment,
  /** Whether the lobby is closed to newcomers. */
  locked: v.boolean(),
  /** How many have entered. `standings` has fewer if the request set `top`. */
  players: Count,
  standings: v.array(Standing),
  /** The caller's line, with the cell at which each of their boards begins. Null if they have not entered. */
  me: v.nullable(v.object({ ...Standing.entries, marked: v.array(Count) })),
  /** Whether the organiser has removed the caller. */
  isRemoved: v.boolean(),
});
export type Contest = v.InferOutput<typeof Contest>;

export const ContestQuery = v.object({
  top: v.optional(v.pipe(v.string(), v.regex(/^\d{1,4}$/), v.transform(Number))),
});

/** The body of `POST api/contests/ID/games`. Boards count from 1. */
export const AttemptRequest = v.object({ board: v.pipe(Count, v.minValue(1)) });

/** Its answer. `elapsed` is the time since the attempt began, and `recording` is what the server has of its moves. */
export const AttemptDeal = v.object({
  ...Deal.entries,
  start: Count,
  elapsed: Count,
  recording: v.optional(v.unknown()),
});
export type AttemptDeal = v.InferOutput<typeof AttemptDeal>;

/** The answer to `GET api/addresses`: where other devices can reach the server, the likeliest first. */
export const NetworkAddresses = v.object({ addresses: v.array(v.string()) });
export type NetworkAddresses = v.InferOutput<typeof NetworkAddresses>;
