import type { JSX } from 'preact';
import { Bar } from './bar/bar.js';
import { Board } from './board/board.js';
import { Dock } from './dock/dock.js';
import { Lazy } from './lazy.js';
import { useMessages, usePage } from './page.js';

export function App(): JSX.Element {
  const { menu, room } = usePage();
  return (
    <main class="game">
      <h1 class="unseen">{useMessages().title}</h1>
      <Bar />
      <Board />
      <Dock />
      <Lazy wanted={menu} load={async () => (await import('./menu/drawer.js')).Drawer} />
      <Lazy wanted={room} load={async () => (await import('./rooms/rooms.js')).Rooms} />
    </main>
  );
}
