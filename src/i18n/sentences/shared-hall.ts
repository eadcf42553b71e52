/** Puts what the shared hall of fame's server did, or failed to do, into sentences. */
import type { HallNotice } from '../../play/hall/account.js';
import type { SubmissionStatus } from '../../play/hall/ranked-games.js';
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

export function describeHallNotice(notice: HallNotice, t: CommonMessages): string {
  if (notice.kind !== 'earlier-win') return t.hall.notices[notice.kind](notice.name);
  return t.hall.earlierWin(t.time(notice.time)) + t.coach.sentenceGap + describeSubmission(notice.result, t);
}
