/** Puts what the shared hall of fame's server did, or failed to do, into sentences. */
import type { HallAccount, HallNotice } from '../../play/hall/account.js';
import type { SubmissionStatus } from '../../play/hall/ranked-games.js';
import type { Summary } from '../../play/history/summary.js';
import type { RequestError } from '../../protocol/client.js';
import type { CommonMessages } from '../en/common.js';

export function describeRequestError(error: RequestError, { hall }: CommonMessages): string {
  // The server chooses the code, so it could be the name of an inherited property such as `constructor`.
  return (Object.hasOwn(hall.errors, error) && hall.errors[error]) || hall.otherError;
}

export function describeSubmission(submission: SubmissionStatus, t: CommonMessages): string {
  if (submission.kind === 'accepted') return t.hall.accepted(submission);
  const status = t.hall[submission.kind];
  if (!('error' in submission && submission.error)) return status;
  return status + t.coach.sentenceGap + describeRequestError(submission.error, t);
}

/** Says where a win stands in the hall, or else why it is not there and how the next one can be. Empty for a daily board. */
export function describeWinInHall(
  { unranked, day }: Summary,
  account: HallAccount | null,
  t: CommonMessages,
): string {
  if (unranked.length > 0) return day === undefined ? t.hall.onlyRanked : '';
  if (!account?.name) return t.hall.notJoined;
  const { status } = account.games;
  if (!status) return t.hall.notDealt;
  const hasFailed = status.kind === 'undealt' || status.kind === 'refused';
  return describeSubmission(status, t) + (hasFailed ? t.coach.sentenceGap + t.hall.triesAgain : '');
}

export function describeHallNotice(notice: HallNotice, t: CommonMessages): string {
  if (notice.kind !== 'earlier-win') return t.hall.notices[notice.kind](notice.name);
  return t.hall.earlierWin(t.time(notice.time)) + t.coach.sentenceGap + describeSubmission(notice.result, t);
}
