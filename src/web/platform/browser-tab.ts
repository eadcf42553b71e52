/** What belongs to this browser tab alone, and outlives a reload of it. */
import { effect } from '@preact/signals';
import type { GameController } from '../../play/game/controller.js';

/** Sub-paths of one host share the storage, so each copy of the game keeps its own notes. */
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
    // Without it a reloaded tab acts like a new one.
  }
}

/** Each open tab holds a lock in its owner's name. Without locks, as over plain HTTP, none is seen. */
async function openTabs(owner: string): Promise<(string | undefined)[]> {
  try {
    navigator.locks.request(owner, () => new Promise(() => {})).catch(() => {});
    return (await navigator.locks.query()).held?.map(({ name }) => name) ?? [];
  } catch {
    return [];
  }
}

/** A reloaded tab resumes its own game, and a new tab the latest that no other has. Leaving a tab pauses it. */
export async function resumeTab(controller: GameController, ownerOfTab: string): Promise<void> {
  const id = recall('game');
  const busy = await openTabs(ownerOfTab);
  await controller.resume(({ owner, recording }) =>
    id === null ? !busy.includes(owner) : recording.id === id,
  );
  effect(() => remember('game', controller.session.recording.id));

  const pauseIfHidden = (): void => {
    if (document.hidden) controller.pause();
  };
  // A layout can arrive after the player has left.
  controller.onInput(({ move }) => move && pauseIfHidden());
  document.addEventListener('visibilitychange', pauseIfHidden);
  addEventListener('pagehide', () => controller.pause());
}
