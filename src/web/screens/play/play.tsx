/** The play screen: the board, with the bar above it and the panel below. */
import type { JSX } from 'preact';
import { useFirstScreenMessages } from '../../app/context.js';
import { GameBoard } from './board/board.js';
import { InfoPanel } from './panel/info-panel.js';
import { Toolbar } from './toolbar/toolbar.js';

export default function PlayScreen(): JSX.Element {
  return (
    <main class="board-layout" data-screen="play">
      <h1 class="visually-hidden">{useFirstScreenMessages().title}</h1>
      <Toolbar />
      <GameBoard />
      <InfoPanel />
    </main>
  );
}
