/** The rules for when a contest opens and closes, and for how its organiser may change that. */
import { CONTEST_LIMITS, type ContestChange } from '../../../protocol/contests.js';
import { type ContestRow, isOver } from './rows.js';

/** A request for the shortest or the longest contest takes a moment to arrive, and its sender's clock may be off. */
const SLACK_MS = 10_000;

export function isValidSchedule(
  { opens, closes }: Pick<ContestRow, 'opens' | 'closes'>,
  now: number,
): boolean {
  const { shortestMs, longestMs, aheadMs } = CONTEST_LIMITS;
  const length = closes - opens;
  return (
    closes > now &&
    opens <= now + aheadMs &&
    length >= shortestMs - SLACK_MS &&
    length <= longestMs + SLACK_MS
  );
}

/** The columns that a change sets. Once a contest is over it stays so, because its boards are then public. */
export function columnsAfter(
  contest: ContestRow,
  change: Exclude<ContestChange, { action: 'remove' }>,
  now: number,
): Partial<ContestRow> | 'closed' | 'invalid-dates' {
  const { opens, closes } = contest;
  if (change.action === 'end') return { opens: Math.min(opens, now), closes: Math.min(closes, now) };
  if (isOver(contest, now)) return 'closed';
  if (change.action === 'extend') {
    const later = { opens, closes: change.closes };
    return later.closes >= closes && isValidSchedule(later, now) ? later : 'invalid-dates';
  }
  if (change.action !== 'start') return { locked: change.action === 'lock' ? 1 : 0 };
  const early = Math.max(0, opens - now);
  return { opens: opens - early, closes: closes - early };
}
