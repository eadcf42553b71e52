/**
 * Gives the built command a clock that moves only when the test moves it. The game's time, the date and the deadlines
 * of requests all follow that clock, so a slow machine cannot change what happens.
 */
import { renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratch } from './command.js';

const PRELOAD = new URL('./command-clock.preload.js', import.meta.url);

/** Starts at `now`, in Unix milliseconds. A command follows the clock if it is started with `env`. */
export function commandClock(now) {
  const file = join(scratch(), 'now');
  const advance = (milliseconds) => {
    now += milliseconds;
    // Renaming is atomic, so the command never reads half of a number.
    writeFileSync(`${file}.next`, String(now));
    renameSync(`${file}.next`, file);
  };
  advance(0);
  return { env: { NODE_OPTIONS: `--import=${PRELOAD}`, TEST_CLOCK_FILE: file }, advance };
}
