import { useSignal, useSignalEffect } from '@preact/signals';
import type { ComponentType, JSX } from 'preact';
import { Bar } from './bar/bar.js';
import { Board } from './board/board.js';
import { Dock } from './dock/dock.js';
import { Notice } from './dock/notices.js';
import { useMessages, usePage } from './page.js';

/** Everything past the first screen loads when it is first asked for. */
function LazyMenu(): JSX.Element | null {
  const { menu } = usePage();
  const t = useMessages();
  const loaded = useSignal<{ Drawer: ComponentType } | 'failed' | null>(null);
  useSignalEffect(() => {
    if (!menu.value) return;
    import('./menu/drawer.js').then(
      (module) => (loaded.value = module),
      () => (loaded.value = 'failed'),
    );
  });
  if (!menu.value || !loaded.value) return null;
  if (loaded.value === 'failed') return <Notice text={t.menuFailed} onDismiss={() => (menu.value = null)} />;
  return <loaded.value.Drawer />;
}

export function App(): JSX.Element {
  return (
    <main class="game">
      <h1 class="unseen">{useMessages().title}</h1>
      <Bar />
      <Board />
      <Dock />
      <LazyMenu />
    </main>
  );
}
