/** Every way in which an API request can fail, with its HTTP status and its default message. */
import { CONTEST_LIMITS } from '../../protocol/contests.js';
import { type FailureCode, MAX_CLICKS_PER_SECOND, TOLERANCE_MS } from '../../protocol/schemas.js';

export const MAX_BODY_MEGABYTES = 2;

const TOLERANCE = `${TOLERANCE_MS / 1000} seconds`;

/** The messages are for whoever writes a client. The game translates each code into the player's language. */
export const FAILURES = {
  malformed: [400, 'The request is malformed.'],
  'invalid-name': [400, 'The name is empty, invisible or too long.'],
  'unknown-secret': [401, 'Nobody has this secret.'],
  'not-found': [404, 'There is no such game.'],
  'name-taken': [409, 'Someone else has this name.'],
  'too-large': [413, `A request can be at most ${MAX_BODY_MEGABYTES} MB.`],
  late: [422, `The recording arrived more than ${TOLERANCE} after its game ended.`],
  'too-soon': [422, `The recording is more than ${TOLERANCE} longer than the time since the deal.`],
  'too-fast': [422, `The win has more than ${MAX_CLICKS_PER_SECOND} effective clicks a second.`],
  'not-won': [422, 'The recording does not win.'],
  'wrong-game': [422, 'The recording is not of the board, mode, rules and start that were dealt.'],
  paused: [422, 'The game was paused.'],
  assisted: [422, 'The game had a hint, an undo or the bot.'],
  'no-contest': [404, 'There is no such contest.'],
  'invalid-dates': [
    400,
    'A contest lasts from five minutes to a week, opens within 31 days, and closes in the future. Dates are Unix milliseconds. A close can only be made later.',
  ],
  'too-many-contests': [
    409,
    `An organiser can have at most ${CONTEST_LIMITS.perOrganiser} contests. Delete one first.`,
  ],
  'not-organiser': [403, "Only the contest's organiser can do this."],
  'not-open': [409, 'The contest has not opened yet.'],
  closed: [409, 'The contest is over.'],
  locked: [403, 'The lobby is closed to newcomers.'],
  full: [409, `A contest can have at most ${CONTEST_LIMITS.players} players.`],
  removed: [403, 'The organiser has removed this player from the contest.'],
  diverged: [409, 'The recording does not continue the moves that the server has of this game.'],
  'too-many': [429, 'Too many requests. Try again shortly.'],
  unavailable: [503, 'The database does not answer.'],
} as const satisfies Record<FailureCode, [status: number, message: string]>;

/** Thrown to answer a request with a failure. */
export class ApiError extends Error {
  readonly code: FailureCode;

  constructor(code: FailureCode, message: string = FAILURES[code][1]) {
    super(message);
    this.code = code;
  }
}

export function fail(code: FailureCode, message?: string): never {
  throw new ApiError(code, message);
}
