/** The shared hall of fame: its rankings, what became of a win that was sent to it, and the server's errors. */
import { MAX_NAME_LENGTH } from '../../play/settings/name.js';
import type { RequestError } from '../../protocol/client.js';
import { CONTEST_LIMITS } from '../../protocol/contests.js';
import type { Acceptance, Period } from '../../protocol/schemas.js';

export const hall = {
  name: 'Shared hall of fame',
  periods: { all: 'All time', week: 'This week' } satisfies Record<Period, string>,
  empty: 'Nobody has a time here yet.',
  myRank: (rank: number): string => `Your rank: ${rank}`,
  pageOf: (page: number, pages: number): string => `Page ${page} of ${pages}`,
  playingAs: (name: string): string => `Playing as ${name}`,
  keyNote:
    'Enter this key on another device to play there under your name. Whoever has it can also delete the name.',
  nameDeleted: 'The name and its games have been deleted from the server.',

  // What the line under the board says for each kind of `SubmissionStatus`.
  dealt: 'This game counts in the shared hall of fame.',
  sending: 'Sending it to the shared hall of fame…',
  accepted: ({ ranks }: Acceptance): string =>
    `Shared hall of fame: you are no. ${ranks.all}, and no. ${ranks.week} this week.`,
  undealt: 'This game counts only on this device.',
  refused: 'This win stays on this device.',
  unconfirmed: 'This win is kept on this device, but the server never confirmed it.',

  // Why a win is not in the hall, and how the next one can be.
  notJoined: 'You have not joined the shared hall of fame.',
  notDealt: 'Not in the shared hall of fame: the server did not deal this game. It will deal your next.',
  onlyRanked: 'The shared hall of fame takes new games on a level, won with no pause or help.',
  triesAgain: 'Your next game tries again.',

  earlierWin: (time: string): string => `About your win in ${time}:`,
  notices: {
    'name-gone': (name: string): string =>
      `The server no longer knows the name ${name}, so your games count only on this device.`,
    'name-back': (name: string): string =>
      `The server knows the name ${name}, so your games count in its hall of fame.`,
  },
  errors: {
    unreachable: 'The server did not answer.',
    unavailable: 'The server cannot reach its database.',
    'too-many': 'The server is getting too many requests.',
    'unknown-secret': 'The server knows no name for this key.',
    'name-taken': 'That name is taken. If it is yours, enter its key.',
    'invalid-name': `A name needs 1 to ${MAX_NAME_LENGTH} characters that can be seen.`,
    late: 'It reached the server too late.',
    'too-soon': 'The server’s clock saw a shorter game.',
    'too-fast': 'It has more clicks a second than a person can make.',
    'not-found': 'The server no longer has this game.',
    'too-large': 'Its recording is too long to send.',
    'no-contest': 'There is no such contest. Check the link, or ask its organiser.',
    'invalid-dates':
      'A contest lasts from five minutes to a week, opens within 31 days, and closes in the future.',
    'too-many-contests': `You have ${CONTEST_LIMITS.perOrganiser} contests, which is the limit. Delete one first.`,
    'not-organiser': 'Only the contest’s organiser can do that.',
    'not-open': 'The contest has not begun.',
    closed: 'The contest is over.',
    locked: 'The organiser has closed the lobby to newcomers.',
    full: `The contest is full, with ${CONTEST_LIMITS.players} players.`,
    removed: 'The organiser has removed you from this contest.',
    diverged: 'This board was played on in another window or on another device.',
  } as Partial<Record<RequestError, string>>,
  otherError: 'The server did not accept it.',
};
