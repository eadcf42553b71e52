/** The play screen: the board, with the bar above it and the panel below. */
import type { JSX } from 'preact';
import { useApp, useFirstScreenMessages } from '../../app/context.js';
import { lazy } from '../../app/lazy.js';
import { GameBoard } from './board/board.js';
import { InfoPanel } from './panel/info-panel.js';
import { Toolbar } from './toolbar/toolbar.js';

const CounterList = lazy(async () => (await import('./counters/counter-list.js')).CounterList);

export function PlayScreen(): JSX.Element {
  const hasCounters = useApp().settings.value.counters.length > 0;
  return (
    <main class={hasCounters ? 'board-layout with-counters' : 'board-layout'} data-screen="play">
      <h1 class="visually-hidden">{useFirstScreenMessages().title}</h1>
      <Toolbar />
      <GameBoard />
      {hasCounters && (
        <div class="game-counters">
          <CounterList />
        </div>
      )}
      <InfoPanel />
    </main>
  );
}
