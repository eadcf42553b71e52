/** The whole page: the play screen, and over it the screen that the address names. */
import type { ComponentType, JSX } from 'preact';
import { GameBoard } from '../screens/play/board/board.js';
import { InfoPanel } from '../screens/play/panel/info-panel.js';
import { Toolbar } from '../screens/play/toolbar/toolbar.js';
import { useApp, useFirstScreenMessages } from './context.js';
import { useLazyCode } from './lazy.js';

const loadDrawer = () => import('../components/dialogs/drawer.js');

/** A tab and the drawer around it load side by side, and the drawer stays while its tabs change. */
function CurrentScreen(): JSX.Element | undefined {
  const { load, tab, key, props } = useApp().router.current ?? {};
  const Screen = useLazyCode(load)?.default as ComponentType | undefined;
  const Drawer = useLazyCode(tab && loadDrawer)?.Drawer;
  if (tab) return Drawer && <Drawer tab={tab}>{Screen && <Screen />}</Drawer>;
  return Screen && <Screen key={key} {...props} />;
}

export function Root(): JSX.Element {
  return (
    <main class="board-layout">
      <h1 class="visually-hidden">{useFirstScreenMessages().title}</h1>
      <Toolbar />
      <GameBoard />
      <InfoPanel />
      <CurrentScreen />
    </main>
  );
}
