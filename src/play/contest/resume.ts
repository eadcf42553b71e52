/** Decides from which recording an attempt goes on: this device's, the server's, or a new one. */
import { makeEvents } from '../../formats/native/event-text.js';
import { tryParseDealtRecording } from '../../formats/native/recording.js';
import type { AttemptDeal } from '../../protocol/contests.js';
import { type Recording, withoutPointerMoves } from '../../replay/recording.js';
import type { HallAccount } from '../hall/account.js';
import { playableLayout } from '../hall/playable-layout.js';
import type { Player } from '../player.js';

const movesOf = ({ events }: Recording): string => makeEvents(withoutPointerMoves(events));

/** The server's copy, or else a recording whose one event opens the marked cell. Null if the deal makes no sense. */
function recordingFromServer(blank: Recording, deal: AttemptDeal, date: number): Recording | null {
  const { id, start, grade } = deal;
  const layout = playableLayout(blank.board, deal.mines, start);
  if (!layout) return null;
  const fresh: Recording = {
    ...blank,
    id,
    date,
    layout,
    grade,
    start,
    events: [{ kind: 'open', cell: start, time: 0 }],
  };
  if (deal.recording === undefined) return fresh;
  const begun = tryParseDealtRecording(deal.recording);
  return (
    begun && { ...fresh, questionMarks: begun.questionMarks, chording: begun.chording, events: begun.events }
  );
}

/**
 * This device's copy is used if it continues the server's, since the server accepts nothing else. `blank` is the
 * attempt's recording before its deal. `stored` tells whether the store now has the recording under this tab's name.
 */
export async function resumeAttempt(
  { savedGames, history, platform, settled }: Player,
  { results }: HallAccount,
  blank: Recording,
  deal: AttemptDeal,
): Promise<{ recording: Recording; stored: boolean } | null> {
  const fromServer = recordingFromServer(blank, deal, platform.date() - deal.elapsed);
  if (!fromServer) return null;
  const continuesServerCopy = (own: Recording): boolean => movesOf(own).startsWith(movesOf(fromServer));
  await settled();
  const saved = await savedGames.find(deal.id);
  const finished = (await history.game(deal.id))?.recording ?? results.unsentRecording(deal.id);
  if (finished && continuesServerCopy(finished)) return { recording: finished, stored: false };
  // The history would refuse the attempt's real result while it holds another under the same id.
  if (finished) await history.remove([deal.id]).catch(() => {});
  const recording = saved && continuesServerCopy(saved.recording) ? saved.recording : fromServer;
  return { recording, stored: saved !== undefined && (await savedGames.takeOver({ ...saved, recording })) };
}
