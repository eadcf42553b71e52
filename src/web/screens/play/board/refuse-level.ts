/** A notice whose words are not among the first screen's, and which therefore loads on first use. */
import type { Board } from '../../../../engine/board.js';
import { tooDenseMessage } from '../../../../i18n/sentences/game-menu.js';
import { until } from '../../../../play/signals.js';
import type { App } from '../../../app/context.js';
import { messagesOf } from '../../../app/messages.js';

/** Says why a level's key has not started that level, until the player changes the rules or plays another game. */
export async function refuseLevel(app: App, board: Board): Promise<void> {
  const { controller, settings, notice } = app;
  const [{ rules }, { session }] = [settings.value, controller];
  const message = tooDenseMessage(board, rules, messagesOf(app));
  notice.value = message;
  await until(() => settings.value.rules !== rules || controller.session !== session);
  if (notice.value === message) notice.value = null;
}
