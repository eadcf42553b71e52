/** Knows whether the page's server has a shared hall of fame, and loads the hall's code for a player who needs it. */
import { signal } from '@preact/signals';
import type { HallAccount } from '../../play/hall/account.js';
import { watch } from '../../play/signals.js';
import type { App } from './context.js';
import { lazy } from './lazy.js';

/** The server is the page's own, so that the game makes no request to any other host. */
const HALL_ADDRESS = new URL('.', location.href).href;

/** `demine serve` marks the page that it serves. The offline copy keeps the mark, so this holds while the server is down. */
export const hasHall = signal('hall' in document.documentElement.dataset);

export const SubmissionLine = lazy(async () => (await import('./shared-hall.js')).SubmissionText);

/** The player's name in the hall, which is known before the account has loaded. Undefined if this device has no key. */
export function hallNameOf({ settings }: App): string | undefined {
  return settings.value.halls[HALL_ADDRESS]?.name;
}

export async function loadHallAccount(app: App): Promise<HallAccount> {
  const { createHallAccount } = await import('./shared-hall.js');
  app.hallAccount.value ??= createHallAccount(app, HALL_ADDRESS);
  return app.hallAccount.value;
}

/** The first screen does not wait for the account, but a first click does. */
function loadStoredAccount(app: App): void {
  const name = hallNameOf(app);
  if (name === undefined || app.hallAccount.value) return;
  hasHall.value = true;
  const account = loadHallAccount(app).catch(() => null);
  app.controller.useHall({
    name,
    deal: async (session, start) => (await account)?.games.deal(session, start) ?? null,
  });
}

/** Loads the account if this device has one, and keeps the player's name the same in all the browser's tabs. */
export function restoreHallAccount(app: App): void {
  const { settings } = app;
  const shared = ['halls', 'name', 'declinedHall'] as const;
  const otherTabs = new BroadcastChannel('demine halls');
  // The change is being written by now, and IndexedDB makes the other tabs' reads wait for it.
  watch(
    () => JSON.stringify(shared.map((name) => settings.value[name])),
    () => otherTabs.postMessage(null),
  );
  // The message carries no data and the store is read again, because a message could be older than a sign-out.
  otherTabs.onmessage = async () => {
    await Promise.all(shared.map((name) => settings.reload(name)));
    loadStoredAccount(app);
  };
  loadStoredAccount(app);
}
