/** The play screen's keys, apart from the board's own: restart, pause, undo, help and the levels. */
import { actionOf } from '../../../../board/input/keyboard.js';
import { type Board, LEVEL_NAMES, LEVELS } from '../../../../engine/board.js';
import { mostMines } from '../../../../engine/deal.js';
import type { KeyAction } from '../../../../play/settings/keys.js';
import type { App } from '../../../app/context.js';

function chooseLevel(app: App, board: Board): void {
  if (board.mines <= mostMines(board, app.settings.value.rules)) app.controller.chooseBoard(board);
  else app.whenLoaded(import('./refuse-level.js'), ({ refuseLevel }) => refuseLevel(app, board));
}

/** Runs the command that a key is bound to, if it is one of the screen's and not one of the board's. */
export function runKeyCommand(app: App, event: KeyboardEvent): void {
  const { controller, settings, loadCoach } = app;
  const commands: Partial<Record<KeyAction, () => void>> = {
    restart: () => controller.newGame(),
    pause: () => controller.togglePause(),
    undo: () => (controller.wayBack.gameId ? controller.goBack() : controller.undo()),
    hint: () => loadCoach((coach) => coach.hint()),
    odds: () => loadCoach((coach) => coach.toggleOdds()),
  };
  for (const level of LEVEL_NAMES) commands[level] = () => chooseLevel(app, LEVELS[level]);
  const action = actionOf(event, settings.value.keys);
  const command = action && commands[action];
  if (!command) return;
  event.preventDefault();
  if (!event.repeat) command();
}
