/** Loads the code of the shared hall of fame, for a player who has a name there or who opens the records. */
import type { HallAccount } from '../../play/hall/account.js';
import type { App } from './context.js';
import { lazy } from './lazy.js';

/** The server is the page's own, so that the game makes no request to any other host. */
const HALL_ADDRESS = new URL('.', location.href).href;

/** Tells the other browser tabs that a name has been chosen or given up in this one. */
const otherTabs = new BroadcastChannel('demine halls');

export const SubmissionLine = lazy(async () => (await import('./shared-hall.js')).SubmissionText);

export async function loadHallAccount(app: App): Promise<HallAccount> {
  const { createHallAccount } = await import('./shared-hall.js');
  app.hallAccount.value ??= createHallAccount(app, HALL_ADDRESS, otherTabs);
  return app.hallAccount.value;
}

/** Loads the account if this device has one. The first screen does not wait for that, but a first click does. */
export function restoreHallAccount(app: App): void {
  const { controller, settings } = app;
  // The message carries no data and the store is read again, because a message could be older than a sign-out.
  otherTabs.onmessage = async () => {
    await Promise.all([settings.reload('halls'), settings.reload('name')]);
    if (!app.hallAccount.value) restoreHallAccount(app);
  };
  const credentials = settings.value.halls[HALL_ADDRESS];
  if (!credentials) return;
  const account = loadHallAccount(app).catch(() => null);
  controller.useHall({
    name: credentials.name,
    deal: async (session, start) => (await account)?.games.deal(session, start) ?? null,
  });
}
