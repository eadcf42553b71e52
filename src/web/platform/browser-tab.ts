/** Ties a running game to one browser tab, and pauses it while the player is elsewhere. */
import { effect } from '@preact/signals';
import type { GameController } from '../../play/game/controller.js';
import { watch } from '../../play/signals.js';
import { recall, remember } from './tab-state.js';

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

/** A reloaded tab comes back to its own game, running or finished. A new tab resumes the latest game of no open tab. */
export async function resumeTab(controller: GameController, ownerOfTab: string): Promise<void> {
  const id = recall('game');
  const openOwners = await registerTab(ownerOfTab);
  const resumed = await controller.resume(({ owner, recording }) =>
    id === null ? !openOwners.includes(owner) : recording.id === id,
  );
  if (id && !resumed) await controller.restoreFinishedGame(id);
  const leftId = recall('left game');
  if (leftId && controller.session.game.status === 'ready') await controller.wayBack.restore(leftId);
  effect(() => remember('game', controller.session.recording.id));
  effect(() => remember('left game', controller.wayBack.gameId ?? ''));
}

/** Pauses the game when the tab is hidden or closed, and when another screen takes the board's place. */
export function pauseWhenAway(controller: GameController, showsBoard: () => boolean): void {
  const pauseIfAway = (): void => {
    if (document.hidden || !showsBoard()) controller.pause();
  };
  watch(showsBoard, pauseIfAway);
  // A slow deal can begin the game after the player has left.
  controller.onInput(({ move }) => move && pauseIfAway());
  document.addEventListener('visibilitychange', pauseIfAway);
  // A game that a restart has ended is in the history, where a window beside this one can show its mines.
  addEventListener('blur', () => controller.wayBack.pause());
  addEventListener('pagehide', () => controller.pause());
}
