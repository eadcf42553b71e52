import { render } from 'preact';
import { Player } from '../play/game/controller.js';
import type { Platform } from '../play/platform.js';
import { MemoryStore, UnreadableStore } from '../play/store/memory-store.js';
import { Root } from './app/app.js';
import { welcomeArrivals } from './app/arrivals.js';
import { AppContext, createApp } from './app/context.js';
import { rejoinHall } from './app/lazy-services.js';
import { createDealer } from './platform/dealer.js';
import { entropy } from './platform/entropy.js';
import { playSounds } from './platform/sound.js';
import { openStore } from './platform/store.js';
import { resumeTab } from './platform/tab.js';

const platform: Platform = {
  now: () => performance.now(),
  date: () => Date.now(),
  entropy,
  dealNoGuess: createDealer(),
};

async function loadPlayer(): Promise<Player> {
  try {
    return await Player.load(await openStore(), platform);
  } catch (error) {
    const { name } = error as Error;
    // Where storage is denied or absent, there are no games to miss.
    const isEmpty = name === 'SecurityError' || !globalThis.indexedDB;
    const player = await Player.load(isEmpty ? new MemoryStore() : new UnreadableStore(), platform);
    if (name === 'VersionError') player.warn('newer-data');
    player.warn('not-saving');
    return player;
  }
}

const player = await loadPlayer();
await resumeTab(player);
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
