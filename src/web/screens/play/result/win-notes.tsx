/** What follows the time of a win: a line about this device's list, and a line about the server's. */
import type { JSX } from 'preact';
import type { Outcome } from '../../../../play/game/outcome.js';
import { useMessages } from '../../../app/messages.js';
import { DailyShareButton } from '../daily/share-button.js';
import { HallStanding } from './hall-standing.js';
import { RecordName } from './record-name.js';
import './win-notes.css';

export function WinNotes({ outcome, remarks }: { outcome: Outcome; remarks: string }): JSX.Element {
  const t = useMessages();
  return (
    <>
      <div class="win-notes">
        <p class="result-remarks">{remarks}</p>
        <RecordName outcome={outcome} />
        {outcome.daily && <DailyShareButton day={outcome.daily.day} label={t.daily.share} />}
      </div>
      <HallStanding outcome={outcome} />
    </>
  );
}
