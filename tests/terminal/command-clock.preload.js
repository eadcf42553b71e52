/**
 * The command's half of command-clock.ts, which `node --import` loads first. It makes the three functions behind the
 * command's `Platform.now`, `date` and `wait` follow the time that the test writes to a file.
 */
import { readFileSync, watch } from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { dirname } from 'node:path';
import timers from 'node:timers/promises';

const FILE = process.env.TEST_CLOCK_FILE;

Date.now = () => Number(readFileSync(FILE, 'utf8'));
process.hrtime.bigint = () => BigInt(Date.now()) * 1_000_000n;
timers.setTimeout = (milliseconds, value, { ref = true } = {}) =>
  new Promise((resolve) => {
    const watcher = watch(dirname(FILE), { persistent: ref });
    const end = Date.now() + milliseconds;
    watcher.on('change', () => {
      if (Date.now() < end) return;
      watcher.close();
      resolve(value);
    });
  });
syncBuiltinESMExports();
