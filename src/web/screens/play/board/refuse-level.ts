/** A notice whose words are not among the first screen's, and which therefore loads on first use. */
import type { Board } from '../../../../engine/board.js';
import { tooDenseMessage } from '../../../../i18n/sentences/game-menu.js';
import type { App } from '../../../app/context.js';
import { messagesOf } from '../../../app/messages.js';

/** Says why a level's key has not started that level. */
export function refuseLevel(app: App, board: Board): void {
  app.notice.value = tooDenseMessage(board, app.settings.value.rules, messagesOf(app));
}
