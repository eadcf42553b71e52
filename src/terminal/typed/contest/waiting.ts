/** Questions and waits of the typed game that a contest can cut short, as it moves on while nobody types. */
import { signal } from '@preact/signals-core';
import { until } from '../../../play/signals.js';
import { isInteractive } from '../../output/display.js';
import { parseCommand } from '../commands.js';
import { type Dialogue, QUIT } from '../dialogue.js';

/** Gives `use` a promise that resolves once `condition` holds, and stops watching when `use` is done. */
async function watching<Result>(
  condition: () => boolean,
  use: (event: Promise<void>) => Promise<Result>,
): Promise<Result> {
  const isDone = signal(false);
  try {
    return await use(until(() => isDone.value || condition()));
  } finally {
    isDone.value = true;
  }
}

/** Resolves to the line that is typed, or to undefined if `condition` comes to hold first. It carries out `quit`. */
export async function askBefore(
  dialogue: Dialogue,
  condition: () => boolean,
  question = '',
): Promise<string | undefined> {
  const line = await watching(condition, (event) => dialogue.askTextUnless(event, question));
  if (line !== undefined && parseCommand(line) === 'quit') throw QUIT;
  return line;
}

/** Waits until `condition` holds, and reads no input meanwhile. Only a signal ends the wait sooner. */
export async function waitUntil({ io }: Dialogue, condition: () => boolean): Promise<void> {
  await watching(condition, (event) => Promise.race([event, io.ended]));
  if (io.closed) throw QUIT;
}

/** Like `waitUntil`, for a wait that may be long: `quit` or the end of the input ends it. Other lines are kept for later. */
export async function waitOrQuit(dialogue: Dialogue, condition: () => boolean): Promise<void> {
  const line = await watching(condition, (event) => dialogue.io.lineBefore(event));
  if (line === null || (line !== undefined && parseCommand(line) === 'quit')) throw QUIT;
  await waitUntil(dialogue, condition);
}

/** A person is answered at once, but the lines of a pipe are meant for the board, and so wait for it. */
export async function askOrWait(dialogue: Dialogue, condition: () => boolean): Promise<string | undefined> {
  if (isInteractive()) return askBefore(dialogue, condition);
  await waitOrQuit(dialogue, condition);
  return undefined;
}
