import { addOverlay, type Overlay } from '../../../board/add-ons/overlay.js';
import type { BoardView } from '../../../board/board.js';
import { ALL_WEB_MESSAGES } from '../../../i18n/catalogues/web-all.js';
import { chance } from '../../../i18n/numbers.js';
import type { App } from '../../app/context.js';

/** Adds the overlay for the coach's marks and the odds to a board, with labels in the player's language. */
export function addCoachOverlay(app: App, board: BoardView): Overlay {
  return addOverlay(board, {
    mark: (kind) => ALL_WEB_MESSAGES[app.language.peek()].coach.marks[kind],
    risk: (risk) => chance(risk, 0),
    winChance: (share) => ALL_WEB_MESSAGES[app.language.peek()].coach.winChance(chance(share)),
    doubtful: () => ALL_WEB_MESSAGES[app.language.peek()].analysis.picture.doubtful,
  });
}
