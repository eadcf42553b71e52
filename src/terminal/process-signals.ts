import { constants } from 'node:os';
import type { Player } from '../play/player.js';

export const INTERRUPTED = 128 + constants.signals.SIGINT;

/**
 * Calls `end` with the exit status that a shell expects for the signal. The same signal again is fatal at once.
 * Returns the way to stop listening.
 */
export function onEndingSignal(end: (status: number) => void): () => void {
  const signals = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'] as const;
  const listener = (signal: NodeJS.Signals): void => end(128 + constants.signals[signal]);
  for (const signal of signals) process.once(signal, listener);
  return () => {
    for (const signal of signals) process.off(signal, listener);
  };
}

/**
 * Pauses and saves, stops as any program does, and goes on from here after `fg`. Process 0 is the
 * whole job. `listener` is the program's own for the signal, which would otherwise take it.
 */
export async function suspend(player: Player, target: number, listener: () => void): Promise<void> {
  if (process.platform === 'win32') return;
  player.controller.pause();
  await player.settled();
  process.off('SIGTSTP', listener);
  process.kill(target, 'SIGTSTP');
  process.on('SIGTSTP', listener);
}
