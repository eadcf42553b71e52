import { type ReadonlySignal, useSignal, useSignalEffect } from '@preact/signals';
import type { ComponentType, JSX } from 'preact';
import { Bar } from './bar/bar.js';
import { Board } from './board/board.js';
import { Dock } from './dock/dock.js';
import { useMessages, usePage } from './page.js';

/** Everything past the first screen loads when it is first asked for. */
function Lazy(props: {
  wanted: ReadonlySignal<unknown>;
  load: () => Promise<ComponentType>;
}): JSX.Element | null {
  const page = usePage();
  const loaded = useSignal<ComponentType | null>(null);
  useSignalEffect(() => {
    if (props.wanted.value) page.load(props.load(), (component) => (loaded.value = component));
  });
  return props.wanted.value && loaded.value ? <loaded.value /> : null;
}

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
