/** The line that sums up the games since the player sat down. */
import { describeSitting } from '../../../../i18n/sentences/counters.js';
import { sittingTotals } from '../../../../play/history/sitting.js';
import { useApp } from '../../../app/context.js';
import { useMessages } from '../../../app/messages.js';
import { usePastGames } from '../use-past-games.js';

/** Null until there is more than one game to sum up. */
export function useSittingLine(): string | null {
  const { controller, platform } = useApp();
  const t = useMessages();
  const { recording } = controller.session;
  const totals = sittingTotals(usePastGames() ?? [], recording, platform.date());
  return totals.played > 1 ? describeSitting(totals, recording.board, t) : null;
}
