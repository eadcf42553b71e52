import type { JSX } from 'preact';
import { Bar } from '../screens/play/bar.js';
import { Board } from '../screens/play/board/board.js';
import { Dock } from '../screens/play/dock.js';
import { useApp, useMessages } from './context.js';
import { Lazy } from './lazy.js';

export function Root(): JSX.Element {
  const { menu, room } = useApp();
  return (
    <main class="game">
      <h1 class="unseen">{useMessages().title}</h1>
      <Bar />
      <Board />
      <Dock />
      <Lazy wanted={menu} load={async () => (await import('../screens/menu/drawer.js')).Drawer} />
      <Lazy wanted={room} load={async () => (await import('./screens.js')).Rooms} />
    </main>
  );
}
