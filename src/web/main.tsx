import { render } from 'preact';
import type { Platform } from '../play/platform.js';
import type { Player } from '../play/player.js';
import { loadPlayer } from '../play/player.js';
import { MemoryStore, UnreadableStore } from '../play/store/memory-store.js';
import { welcomeArrivals } from './app/arrivals.js';
import { AppContext, createApp } from './app/context.js';
import { rejoinHall } from './app/hall-loader.js';
import { Root } from './app/root.js';
import { resumeTab } from './platform/browser-tab.js';
import { entropy } from './platform/entropy.js';
import { openStore } from './platform/indexeddb/store.js';
import { playSounds } from './platform/sound.js';
import { createDealer } from './platform/workers.js';

const platform: Platform = {
  now: () => performance.now(),
  date: () => Date.now(),
  wait: (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds)),
  entropy,
  dealNoGuess: createDealer(),
};

/** Tells this tab's running game from those of other tabs. */
const owner = entropy();

async function openPlayer(): Promise<Player> {
  try {
    return await loadPlayer(await openStore(), platform, owner);
  } catch (error) {
    const { name } = error as Error;
    // Where storage is denied or absent, there are no games to miss.
    const isEmpty = name === 'SecurityError' || !globalThis.indexedDB;
    const player = await loadPlayer(isEmpty ? new MemoryStore() : new UnreadableStore(), platform, owner);
    if (name === 'VersionError') player.warnings.add('newer-data');
    player.warnings.add('not-saving');
    return player;
  }
}

const player = await openPlayer();
await resumeTab(player.controller, owner);
playSounds(player);
const app = createApp(player);
rejoinHall(app);
welcomeArrivals(app);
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
