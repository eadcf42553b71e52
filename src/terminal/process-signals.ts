/** Handles the operating system's signals that end or suspend the program. */
import { constants } from 'node:os';
import type { Player } from '../play/player.js';

export const ENDING_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'] as const;

/** The exit status that a shell expects of a program that the signal ended. */
export const exitStatusFor = (signal: NodeJS.Signals): number => 128 + constants.signals[signal];

/** Calls `end` with the exit status, though a repeated signal kills at once. Returns a function that stops listening. */
export function onEndingSignal(end: (status: number) => void): () => void {
  const listener = (signal: NodeJS.Signals): void => end(exitStatusFor(signal));
  for (const signal of ENDING_SIGNALS) process.once(signal, listener);
  return () => {
    for (const signal of ENDING_SIGNALS) process.off(signal, listener);
  };
}

/**
 * Pauses and saves the game, suspends the process `pid`, or the whole job if that is 0, and resolves after `fg`.
 * `listener` is the caller's own for SIGTSTP. It is removed meanwhile, as it would catch the signal.
 */
export async function suspend(player: Player, pid: number, listener: () => void): Promise<void> {
  if (process.platform === 'win32') return;
  player.controller.pause();
  await player.settled();
  process.off('SIGTSTP', listener);
  process.kill(pid, 'SIGTSTP');
  process.on('SIGTSTP', listener);
}
