/** What belongs to this browser tab alone, and outlives a reload of it. */
import type { Player } from '../play/player.js';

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

/** A reloaded tab resumes its own game, and a new tab the latest. Leaving the tab pauses it. */
export async function resumeTab(player: Player): Promise<void> {
  let id = recall('game');
  await player.resume(({ recording }) => id === null || recording.id === id);

  const note = (): void => {
    if (id === player.session.recording.id) return;
    id = player.session.recording.id;
    remember('game', id);
  };
  note();
  player.subscribe(note);

  const pause = (): void => player.input({ kind: 'pause' });
  addEventListener('pagehide', pause);
  document.addEventListener('visibilitychange', () => document.hidden && pause());
}
