import type { HallNotice } from '../../play/hall/account.js';
import type { SubmissionStatus } from '../../play/hall/ranked-games.js';
import type { RequestError } from '../../protocol/client.js';
import type { CommonMessages } from '../en/common.js';

export function describeRequestError(error: RequestError, { hall: t }: CommonMessages): string {
  return (Object.hasOwn(t.errors, error) && t.errors[error]) || t.otherError;
}

export function describeSubmission(submission: SubmissionStatus, words: CommonMessages): string {
  const t = words.hall;
  if (submission.kind === 'accepted') return t.accepted(submission);
  const cause =
    'error' in submission && submission.error ? [describeRequestError(submission.error, words)] : [];
  return [t[submission.kind], ...cause].join(words.coach.sentenceGap);
}

export function describeHallNotice(notice: HallNotice, words: CommonMessages): string {
  const t = words.hall;
  if (notice.kind !== 'earlier-win') return t.notices[notice.kind](notice.name);
  return (
    t.earlierWin(words.time(notice.time)) + words.coach.sentenceGap + describeSubmission(notice.result, words)
  );
}
