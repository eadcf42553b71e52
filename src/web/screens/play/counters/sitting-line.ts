/** The line that sums up the games since the player sat down. */
import { describeSitting } from '../../../../i18n/sentences/counters.js';
import { Sitting } from '../../../../play/history/sitting.js';
import { useApp } from '../../../app/context.js';
import { useMessages } from '../../../app/messages.js';

let sitting: Sitting | undefined;

/** Null until there is more than one game to sum up. */
export function useSittingLine(): string | null {
  const { controller, history, platform } = useApp();
  const t = useMessages();
  sitting ??= new Sitting(history);
  const totals = sitting.totals(controller.session, platform.date());
  return totals.played > 1 ? describeSitting(totals, controller.session.recording.board, t) : null;
}
