import { actionOf } from '../../../../board/input/keyboard.js';
import type { KeyAction } from '../../../../play/settings/keys.js';
import type { App } from '../../../app/context.js';

/** Runs the command that a key is bound to, if it is one of the screen's and not one of the board's. */
export function runKeyCommand({ controller, settings, loadCoach }: App, event: KeyboardEvent): void {
  const commands: Partial<Record<KeyAction, () => void>> = {
    restart: () => controller.newGame(),
    pause: () => controller.togglePause(),
    undo: () => (controller.leftGameId ? controller.goBack() : controller.undo()),
    hint: () => loadCoach((coach) => coach.hint()),
    odds: () => loadCoach((coach) => coach.toggleOdds()),
  };
  const action = actionOf(event, settings.value.keys);
  const command = action && commands[action];
  if (!command) return;
  event.preventDefault();
  if (!event.repeat) command();
}
