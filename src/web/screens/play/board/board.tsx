/** The play screen's board, with its keys, the cards that can cover it, and its live region. */
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { BoardView } from '../../../../board/board.js';
import { useApp } from '../../../app/context.js';
import { lazy } from '../../../app/lazy.js';
import { useAbortableEffect } from '../../../components/hooks.js';
import { forwardPageKeys } from '../../../platform/page-keys.js';
import { Announcer } from './announcer.js';
import { DealingCover, PauseCover } from './covers.js';
import { mountGameBoard } from './game-binding.js';
import { runKeyCommand } from './key-commands.js';

const CoachBinding = lazy(async () => (await import('../panel/game-panel.js')).CoachBinding);

export function GameBoard(): JSX.Element {
  const app = useApp();
  const element = useRef<HTMLDivElement>(null);
  const board = useRef<BoardView>(null);

  useAbortableEffect((signal) => {
    const area = element.current as HTMLElement;
    board.current = mountGameBoard(
      app,
      { played: app.controller, tapFlags: app.tapFlags, cameraKey: 'play' },
      area,
      signal,
    );
    forwardPageKeys((event) => runKeyCommand(app, event), signal);
  }, []);

  // The button that has the focus may be about to go, with its card or panel. A keyboard user then gets the board.
  const { hidden, session } = app.controller;
  const losesFocus = Boolean(
    document.activeElement?.closest('.board-cover, .result, .explanation, .way-back'),
  );
  useLayoutEffect(() => {
    if (losesFocus && !hidden && board.current?.usedByKeyboard) board.current.focus();
  }, [hidden, session]);

  return (
    <>
      <div class="board-area" ref={element} />
      {hidden && <PauseCover />}
      <DealingCover />
      <Announcer played={app.controller} />
      {app.coach.value && board.current && <CoachBinding coach={app.coach.value} board={board.current} />}
    </>
  );
}
