/** What follows the time of a win: where it stands, and the offers to share it and to put a name on it. */
import type { JSX } from 'preact';
import type { Outcome } from '../../../../play/game/outcome.js';
import { useApp } from '../../../app/context.js';
import { SubmissionLine } from '../../../app/hall-loader.js';
import { useMessages } from '../../../app/messages.js';
import { ShareButton } from '../daily/share-button.js';
import { NameForm } from './name-form.js';

export function WinNotes({ outcome, onAnswer }: { outcome: Outcome; onAnswer: () => void }): JSX.Element {
  const { hallAccount } = useApp();
  const t = useMessages();
  const submission = hallAccount.value && <SubmissionLine account={hallAccount.value} />;
  const status = outcome.daily ? <ShareButton day={outcome.daily.day} label={t.daily.share} /> : submission;
  return (
    <>
      {status && <div class="win-status">{status}</div>}
      {outcome.offersName && <NameForm outcome={outcome} onAnswer={onAnswer} />}
    </>
  );
}
