/** The play screen's board, with its keys, the curtains that can cover it, and its live region. */
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { BoardView } from '../../../../board/board.js';
import { useApp } from '../../../app/context.js';
import { coaching } from '../../../app/hall-loader.js';
import { forwardPageKeys } from '../../../platform/page-keys.js';
import { Announcer } from './announcer.js';
import { DealingCurtain, PauseCurtain } from './covers.js';
import { mountGameBoard } from './game-binding.js';
import { runKeyCommand } from './key-commands.js';

export function Board(): JSX.Element {
  const app = useApp();
  const element = useRef<HTMLDivElement>(null);
  const board = useRef<BoardView>(null);

  useLayoutEffect(() => {
    const lifetime = new AbortController();
    const stage = element.current as HTMLElement;
    board.current = mountGameBoard(app, stage, lifetime.signal);
    forwardPageKeys(stage, (event) => runKeyCommand(app, event), lifetime.signal);
    return () => lifetime.abort();
  }, [app]);

  // The button that has the focus may be about to go, with its curtain or panel. A keyboard user then gets the board.
  const { hidden, session } = app.controller;
  const losesFocus = Boolean(document.activeElement?.closest('.board-cover, .result, .explanation'));
  useLayoutEffect(() => {
    if (losesFocus && !hidden && board.current?.usedByKeyboard) board.current.focus();
  }, [hidden, session]);

  const coach = coaching.value;
  useLayoutEffect(() => (board.current ? coach?.annotate(board.current) : undefined), [coach]);

  return (
    <>
      <div class="board-area" ref={element} />
      {hidden && <PauseCurtain />}
      <DealingCurtain />
      <Announcer />
    </>
  );
}
