/** What follows the time of a win: the name on it, where it stands on the server, and the offer to share it. */
import type { JSX } from 'preact';
import type { Outcome } from '../../../../play/game/outcome.js';
import { useMessages } from '../../../app/messages.js';
import { DailyShareButton } from '../daily/share-button.js';
import { HallStanding } from './hall-standing.js';
import { RecordName } from './record-name.js';
import './win-notes.css';

export function WinNotes({ outcome }: { outcome: Outcome }): JSX.Element {
  const t = useMessages();
  return (
    <div class="win-notes">
      <RecordName outcome={outcome} />
      <HallStanding outcome={outcome} />
      {outcome.daily && <DailyShareButton day={outcome.daily.day} label={t.daily.share} />}
    </div>
  );
}
