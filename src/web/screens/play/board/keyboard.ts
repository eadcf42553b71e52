import { listenToCursor } from '../../../../board/input/keyboard.js';
import type { KeyAction } from '../../../../play/settings/keys.js';
import { summonCoach } from '../../../app/lazy-services.js';
import type { BoardView } from './game-binding.js';
import { tap } from './touch.js';

/** What the keys do in the game. */
export function listenToKeyboard(view: BoardView, signal: AbortSignal): void {
  const { app } = view;
  const { player } = app;
  const commands: Partial<Record<KeyAction, () => void>> = {
    restart: () => player.newGame(),
    pause: () => player.togglePause(),
    undo: () => player.undo(),
    hint: () => summonCoach(app, (coach) => coach.hint()),
    odds: () => summonCoach(app, (coach) => coach.toggleOdds()),
  };
  listenToCursor(view, signal, {
    commands,
    move: (kind, cell) => app.play(kind === 'open' ? player.session.moveAt(cell) : { kind, cell }),
    click: (cell) => tap(view, cell, false),
  });
}
