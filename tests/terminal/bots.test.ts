import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { review } from '../../src/coach/review/review.js';
import { openInput } from '../../src/formats/open.js';
import { bench, fileNamed, HAS_PYTHON, programOf } from './bots.js';
import { demine, fileOf, scratch } from './command.js';

const NAIVE = 'say(JSON.stringify([first]) + "\\n");';
const EXAMPLE = `"${process.execPath}" examples/bot.js`;

async function report(...flags) {
  const { status, stdout, stderr } = await bench(...flags, '--json');
  expect([status, stderr]).toEqual([0, '']);
  return JSON.parse(stdout);
}

test("a program that plays Demine's moves gets Demine's results", async () => {
  const source = `import { createInterface } from 'node:readline';
    import { createBot } from '${pathToFileURL('dist/index.js')}';
    const bots = {};
    for await (const line of createInterface({ input: process.stdin })) {
      const position = JSON.parse(line);
      if (Object.keys(position).join() !== 'game,width,height,mines,cells') throw new Error('It saw more.');
      console.log(JSON.stringify((bots[position.game] ??= createBot())(position)));
    }`;
  const command = `"${process.execPath}" ${fileNamed('bot.mjs', source)}`;
  const { wins, fingerprint, bot } = await report('--exec', command, '--games', '100');
  expect(bot).toMatchObject({ command, wins, fingerprint, difference: { mean: 0, interval: [0, 0] } });
  expect(bot.losses).toEqual({ provableMine: 0, needlessGuess: 0, forcedGuess: 100 - wins, undecided: 0 });
});

test('the JavaScript example wins most Beginner games, whatever the number of threads', async () => {
  const [one, three] = [
    await report('--exec', EXAMPLE, '--threads', '1'),
    await report('--exec', EXAMPLE, '--threads', '3'),
  ];
  expect(one.bot.winRate).toBeGreaterThan(0.5);
  expect(three.bot.fingerprint).toBe(one.bot.fingerprint);
});

test.skipIf(!HAS_PYTHON)('the Python example plays as the JavaScript one does', async () => {
  const { wins, losses, answers } = (await report('--exec', EXAMPLE)).bot;
  expect((await report('--exec', 'python3 examples/bot.py')).bot).toMatchObject({ wins, losses, answers });
});

test.each([
  ['a byte order mark, CRLF and blank lines', 'say("\\ufeff\\r\\n[ " + first + ".0 ]\\r\\n\\r\\n");'],
  ['an answer in pieces', 'say("[" + first); setImmediate(() => say("]\\n"));'],
  ['duplicates and cells that are open', 'say(JSON.stringify([0, first, first]) + "\\n");'],
  ['much standard error', `process.stderr.write('x'.repeat(200_000), () => { ${NAIVE} });`],
  [
    'a farewell and a failing exit',
    `${NAIVE} process.once('beforeExit', () => { say('Bye'); process.exit(1); });`,
  ],
])('%s does no harm', async (_, onLine) => {
  const module = fileNamed(
    'bot.mjs',
    'export default async () => async ({ cells }) => new Set([cells.indexOf(-1)]);',
  );
  const { wins, losses, answers } = (await report('--bot', module)).bot;
  expect((await report('--exec', programOf(onLine))).bot).toMatchObject({ wins, losses, answers });
});

test('the first answer has time for the program to start, which is not counted as a move', async () => {
  const slowStart = 'while (performance.now() < 2000);';
  const { bot } = await report(
    '--exec',
    programOf(NAIVE, slowStart),
    '--move-timeout',
    '1',
    '--threads',
    '1',
  );
  expect(bot.slowestMoveMs).toBeLessThan(1000);
});

test('each loss is saved as a replay, and counted as its review judges it', async () => {
  const folder = join(scratch(), 'new', 'losses');
  const { bot } = await report('--exec', EXAMPLE, '--games', '150', '--save-losses', folder);
  const counts = { blunder: 0, needless: 0, forced: 0 };
  for (const name of readdirSync(folder)) {
    const { moves } = review(openInput(readFileSync(join(folder, name))).recording);
    const { judgement } = moves.at(-1);
    counts[judgement]++;
    expect(name).toMatch(new RegExp(`^game-\\d{3}-${judgement.replace('blunder', 'provable-mine')}`));
    expect(new Set(moves.map(({ time }) => time)).size).toBe(moves.length);
  }
  expect(Math.min(...Object.values(counts))).toBeGreaterThan(0);
  const { blunder: provableMine, needless: needlessGuess, forced: forcedGuess } = counts;
  expect(bot.losses).toEqual({ provableMine, needlessGuess, forcedGuess, undecided: 0 });
  expect(readdirSync(folder)).toHaveLength(150 - bot.wins);
});

test('a replay ends at the mine, and replaces no file', async () => {
  const folder = scratch();
  const flags = ['--exec', programOf('say(JSON.stringify([...cells.keys()]) + "\\n");'), '--games', '1'];
  await bench(...flags, '--save-losses', folder);
  const path = join(folder, readdirSync(folder)[0]);
  writeFileSync(path, 'notes');
  const { stdout } = await bench(...flags, '--save-losses', folder);
  expect(stdout).toMatch(/Losses +provable mines \d.*undecided 0\n +Replays +1 in /);
  expect(readFileSync(path, 'utf8')).toBe('notes');
  const reviewed = JSON.parse(
    (await demine(['review', path.replace('.demine', '-2.demine'), '--json'])).stdout,
  );
  expect(reviewed.won).toBe(false);
  expect(reviewed.moves.map(({ judgement }) => judgement)).not.toContain('wasted');
});

test("without another bot, Demine's own losses are saved", async () => {
  const folder = scratch();
  const { wins, losses } = await report('--save-losses', folder);
  expect([losses.forcedGuess, readdirSync(folder).length]).toEqual([40 - wins, 40 - wins]);
});

test.each([
  [() => ['--bot', 'bot.py'], /--exec "python3 bot.py"/],
  [() => ['--bot', fileNamed('bot.mjs', 'export const bot = 1;')], /default export/],
  [() => ['--bot', 'python3 bot.py'], /--exec "python3 bot.py"/],
  [() => ['--bot', 'node bot.js'], /--exec "node bot.js"/],
  [() => ['--exec', ' '], /needs a command/],
  [() => ['--exec', 'a', '--bot', 'b'], /cannot be used with/],
  [() => ['--exec', 'a', '--resume', 'b'], /cannot be used with/],
  [() => ['--move-timeout', '-1'], /in seconds/],
  [() => ['--exec', EXAMPLE, '--save-losses', fileOf('')], /Cannot write/],
])('a mistake gets one line and status 2 (%#)', async (flags, cause) => {
  const { status, stdout, stderr } = await bench(...flags());
  expect([status, stdout, stderr.split('\n')]).toEqual([2, '', [expect.stringMatching(cause), '']]);
});

test('all that a module printed before its fault is shown', async () => {
  const source = `let moves = 0;
    export default () => ({ cells }) => {
      console.log('move', ++moves);
      while (moves === 3);
      return [cells.indexOf(-1)];
    };`;
  const { status, stderr } = await bench(
    '--bot',
    fileNamed('bot.mjs', source),
    '--threads',
    '1',
    '--move-timeout',
    '1',
  );
  expect([status, stderr]).toEqual([2, expect.stringMatching(/^move 1\nmove 2\nmove 3\ndemine: /)]);
});

test('a collection that never ends is stopped by the time limit', async () => {
  const source = 'export default () => () => ({ [Symbol.iterator]: () => ({ next() { for (;;); } }) });';
  expect((await bench('--bot', fileNamed('bot.mjs', source), '--move-timeout', '0.1')).status).toBe(2);
});

test('a bot that starts elsewhere in only some games is told that the boards differ', async () => {
  const source = `let games = 0;
    export default () => {
      const start = ++games === 2 ? 40 : 0;
      return ({ cells }) => [cells[start] < 0 ? start : cells.indexOf(-1)];
    };`;
  const { stderr } = await bench('--bot', fileNamed('bot.mjs', source), '--threads', '1', '--games', '100');
  expect(stderr).toContain('the boards differ');
});
