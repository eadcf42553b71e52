/** Starts a game on the custom board that fills this screen. */
import { boardMargin } from '../../../../board/viewport.js';
import { type Board, sameBoard } from '../../../../engine/board.js';
import { boardToFit } from '../../../../play/settings/fitted-board.js';
import type { App } from '../../../app/context.js';
import { afterFrame } from '../../../platform/after-frame.js';

function measure({ settings }: App): Board {
  // On a phone the panel takes whatever height the current board leaves, which this class makes it give up.
  const panel = document.querySelector('.play-panel');
  panel?.classList.add('measuring');
  const { clientWidth = 0, clientHeight = 0 } = document.querySelector('.board-area') ?? {};
  panel?.classList.remove('measuring');
  const margins = 2 * boardMargin();
  return boardToFit({ width: clientWidth - margins, height: clientHeight - margins }, settings.value.rules);
}

export function playFittedBoard(app: App): void {
  const { controller } = app;
  controller.chooseBoard(measure(app));
  const { session } = controller;
  // A result or a hint may have taken some of the room, which only the new game's frame gives back.
  afterFrame(() => {
    const board = measure(app);
    const isUntouched = controller.session === session && session.state.status === 'ready';
    if (isUntouched && !sameBoard(board, session.game.board)) controller.chooseBoard(board);
  });
}
