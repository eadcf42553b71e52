/** Ties a running game to one browser tab, and stores the values that must outlive a reload of that tab. */
import { effect } from '@preact/signals';
import type { GameController } from '../../play/game/controller.js';

/** Sub-paths of one host share the storage, so each copy of the game has its own keys. */
const keyOf = (name: string): string => `demine ${name} ${location.pathname}`;

export function recall(name: string): string | null {
  try {
    return sessionStorage.getItem(keyOf(name));
  } catch {
    return null;
  }
}

export function remember(name: string, value: string): void {
  try {
    sessionStorage.setItem(keyOf(name), value);
  } catch {
    // Where storage is blocked, a reloaded tab acts like a new one.
  }
}

/** Takes a Web Lock named `owner` for as long as this tab lives, and returns the owners of all the open tabs. */
async function registerTab(owner: string): Promise<(string | undefined)[]> {
  try {
    navigator.locks.request(owner, () => new Promise(() => {})).catch(() => {});
    return (await navigator.locks.query()).held?.map(({ name }) => name) ?? [];
  } catch {
    // A page that is served over plain HTTP has no locks, and so sees no other tab.
    return [];
  }
}

/** A reloaded tab resumes its own game, and a new tab the latest game of no open tab. Hiding the tab pauses it. */
export async function resumeTab(controller: GameController, ownerOfTab: string): Promise<void> {
  const id = recall('game');
  const openOwners = await registerTab(ownerOfTab);
  await controller.resume(({ owner, recording }) =>
    id === null ? !openOwners.includes(owner) : recording.id === id,
  );
  effect(() => remember('game', controller.session.recording.id));

  const pauseIfHidden = (): void => {
    if (document.hidden) controller.pause();
  };
  // A slow deal can begin the game after the player has left the tab.
  controller.onInput(({ move }) => move && pauseIfHidden());
  document.addEventListener('visibilitychange', pauseIfHidden);
  addEventListener('pagehide', () => controller.pause());
}
