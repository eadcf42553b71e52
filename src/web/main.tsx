/** The web game's entry point. It opens the store, resumes this tab's game, and renders the page. */
import { effect } from '@preact/signals';
import { render } from 'preact';
import type { Platform } from '../play/platform.js';
import { loadPlayer, type Player } from '../play/player.js';
import { MemoryStore, UnreadableStore } from '../play/store/memory-store.js';
import { AppContext } from './app/context.js';
import { createApp } from './app/create-app.js';
import { restoreHallAccount } from './app/hall-loader.js';
import { Root } from './app/root.js';
import { PLAY } from './app/router.js';
import { afterFrame } from './platform/after-frame.js';
import { pauseWhenAway, resumeTab } from './platform/browser-tab.js';
import { ignoreDoubleTaps } from './platform/double-taps.js';
import { entropy } from './platform/entropy.js';
import { onDropOrPaste } from './platform/file-drop.js';
import { openStore } from './platform/indexeddb/store.js';
import { playSounds } from './platform/sound.js';
import { noGuessWorker, rangeWorker, searchLayout } from './platform/workers/clients.js';
import { followDate } from './screens/play/daily/today.js';

const platform: Platform = {
  now: () => performance.now(),
  date: () => Date.now(),
  wait: (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds)),
  entropy,
  afterFrame,
  searchLayout,
};

/** Tells this tab's running game from those of other tabs. */
const owner = entropy();

/** If storage cannot be used, the game runs in memory and warns that it is not saving. */
async function openPlayer(): Promise<Player> {
  try {
    return await loadPlayer(await openStore(), platform, owner);
  } catch (error) {
    const { name } = error as Error;
    // Where storage is denied or absent, it holds no games, so an empty history is the truth.
    const isEmpty = name === 'SecurityError' || !globalThis.indexedDB;
    const player = await loadPlayer(isEmpty ? new MemoryStore() : new UnreadableStore(), platform, owner);
    if (name === 'VersionError') player.warnings.add('newer-data');
    player.warnings.add('not-saving');
    return player;
  }
}

async function start(): Promise<void> {
  setTimeout(() => noGuessWorker.warmUp());
  const player = await openPlayer();
  await resumeTab(player.controller, owner);
  effect(() => {
    if (player.controller.session.recording.threeBVRange) rangeWorker.warmUp();
  });
  playSounds(player.controller, player.settings);
  const app = createApp(player);
  restoreHallAccount(app);
  app.router.start(app);
  pauseWhenAway(player.controller, () => app.router.current?.address === PLAY);
  followDate(app);
  ignoreDoubleTaps();
  onDropOrPaste((dropped) =>
    app.whenLoaded(import('./app/open-file.js'), ({ showDropped }) => showDropped(app, dropped)),
  );
  render(
    <AppContext.Provider value={app}>
      <Root />
    </AppContext.Provider>,
    document.body,
  );

  // A new version waits until every tab of this one is closed, so it never interrupts a game.
  if (import.meta.env.PROD && 'serviceWorker' in navigator) {
    navigator.serviceWorker.register('./sw.js').catch(() => {});
  }
}

// A top-level await would deadlock: resuming a game may load code that waits for this module to finish.
start();
