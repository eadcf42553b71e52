/** Measures what the protocol of `demine bench --exec` adds to a move, by playing one bot as a module and as a program. */
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { heading, median, report } from './report.js';

const GAMES = 1000;
const ROUNDS = 5;

const MODULE = `export { createBot as default } from '${pathToFileURL('dist/index.js')}';`;

const PROGRAM = `
import { createInterface } from 'node:readline';
import createBot from './module.mjs';

let game, bot;
createInterface({ input: process.stdin }).on('line', (line) => {
  const position = JSON.parse(line);
  if (position.game !== game) [game, bot] = [position.game, createBot({ effort: 'fast' })];
  process.stdout.write(JSON.stringify(bot(position)) + '\\n');
});
`;

function play(folder: string, ...flags: string[]): { msPerMove: number; fingerprint: string } {
  const words = ['bench', 'expert', '--games', String(GAMES), '--effort', 'fast', '--threads', '1', '--json'];
  const output = execFileSync(process.execPath, [resolve('dist/cli/main.js'), ...words, ...flags], {
    cwd: folder,
    env: { ...process.env, DEMINE_HOME: folder },
    encoding: 'utf8',
  });
  const { answerMsPerGame, answers, fingerprint } = JSON.parse(output).bot;
  return { msPerMove: (answerMsPerGame * GAMES) / answers, fingerprint };
}

export async function benchBots(): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), 'demine-bench-'));
  try {
    writeFileSync(join(folder, 'module.mjs'), MODULE);
    writeFileSync(join(folder, 'program.mjs'), PROGRAM);
    const rounds = Array.from({ length: ROUNDS }, () => {
      const module = play(folder, '--bot', 'module.mjs');
      const program = play(folder, '--exec', `"${process.execPath}" program.mjs`);
      if (module.fingerprint !== program.fingerprint) throw new Error('The two bots played different moves.');
      return { module: module.msPerMove, program: program.msPerMove };
    });
    heading(`A bot's move on Expert, mean of ${GAMES} games, median of ${ROUNDS} rounds`);
    report('in the same process, with --bot', median(rounds.map(({ module }) => module)), 'ms');
    report('as a program, with --exec', median(rounds.map(({ program }) => program)), 'ms');
    report('added by the protocol', median(rounds.map(({ module, program }) => program - module)), 'ms', 0.2);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
