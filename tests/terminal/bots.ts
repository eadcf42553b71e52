/** Writes bots for the tests of `demine bench`, and plays them. */
import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratch, start } from './command.js';

export const HAS_PYTHON = spawnSync('python3', ['--version']).status === 0;
if (!HAS_PYTHON) console.warn('Skipping the tests of bots in Python: install python3.');

export function fileNamed(name, source) {
  const path = join(scratch(), name);
  writeFileSync(path, source);
  return path;
}

/** The command of a program that runs `onLine` for each position. `first` is that position's first covered cell. */
export function programOf(onLine, setUp = '') {
  const source = `${setUp}
    const say = (text) => process.stdout.write(text);
    const input = require('node:readline').createInterface({ input: process.stdin });
    input.on('line', (line) => {
      const { game, cells } = JSON.parse(line);
      const first = cells.indexOf(-1);
      ${onLine}
    });`;
  return `"${process.execPath}" '${fileNamed('my bot.cjs', source)}'`;
}

export function startBench(...flags) {
  return start(['bench', 'beginner', '--games', '40', '--threads', '2', ...flags], {
    PATH: process.env.PATH,
  });
}

export const bench = (...flags) => startBench(...flags).ended;
