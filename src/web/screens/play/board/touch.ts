import { showHold } from '../../../../board/drawing/effects.js';
import { listenToGestures } from '../../../../board/input/touch.js';
import { canOpen, isClue } from '../../../../engine/cell.js';
import type { BoardView } from './game-binding.js';

const VIBRATION_MS = 25;

/** A tap, or a hold if `held`. On a clue both chord. */
export function tap({ app }: BoardView, cell: number, held: boolean): void {
  app.play(app.player.session.moveAt(cell, app.tapFlags.peek() !== held ? 'mark' : 'open'));
}

/** Fingers and pens. The hold is timed here: iOS never sends a context menu event, and Android may send two. */
export function listenToTouch(view: BoardView, signal: AbortSignal): void {
  const { surface, app } = view;
  listenToGestures(view, signal, (cell, point) => {
    const { session, settings } = app.player;
    if (session.game.over) return null;
    const look = session.game.looks[cell];
    const hideRing = isClue(look) ? null : showHold(surface, point, settings.holdTime);
    let ended = false;
    const end = (tapped: boolean): void => {
      if (ended) return;
      ended = true;
      clearTimeout(timer);
      hideRing?.();
      app.touched.value = null;
      if (tapped) tap(view, cell, false);
    };
    const timer = setTimeout(() => {
      end(false);
      if (app.player.session !== session) return;
      tap(view, cell, true);
      if (session.game.looks[cell] !== look) navigator.vibrate?.(VIBRATION_MS);
    }, settings.holdTime);
    if (canOpen(look)) app.touched.value = cell;
    return end;
  });
}
