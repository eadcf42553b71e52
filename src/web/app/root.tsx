import type { JSX } from 'preact';
import { Board } from '../screens/play/board/board.js';
import { Dock } from '../screens/play/info-panel.js';
import { Bar } from '../screens/play/toolbar/toolbar.js';
import { useApp, useFirstScreenMessages } from './context.js';
import { Lazy } from './lazy.js';

export function Root(): JSX.Element {
  const { menu, room } = useApp();
  return (
    <main class="board-layout">
      <h1 class="visually-hidden">{useFirstScreenMessages().title}</h1>
      <Bar />
      <Board />
      <Dock />
      <Lazy wanted={menu} load={async () => (await import('../components/dialogs/drawer.js')).Drawer} />
      <Lazy wanted={room} load={async () => (await import('./screen-outlet.js')).Rooms} />
    </main>
  );
}
