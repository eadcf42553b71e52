import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { englishIn } from '../support/english.js';
import { bench, fileNamed, HAS_PYTHON, programOf, startBench } from './bots.js';
import { fileOf } from './command.js';

const ANSWER = 'say("[" + first + "]\\n");';
const POSITION = /The position, on 9x9\/10:\n {2}\d[.\d]{8}\n( {2}[.\d]{9}\n){8}/;

/** Each bot fails at the second position of game 7, which leaves the other thread busy with its own games. */
const inGame7 = (fault) => programOf(`if (game === 7 && first > 0) { ${fault} } else ${ANSWER}`);
const moduleOf = (fault) =>
  fileNamed('bot.mjs', `export default () => ({ cells }) => { if (cells[0] === -1) return [0]; ${fault} };`);

async function messageOf(...flags) {
  const { status, stdout, stderr } = await bench(...flags);
  expect([status, stdout, stderr.match(/^demine: /gm)]).toEqual([2, '', ['demine: ']]);
  expect(stderr.length).toBeLessThan(5000);
  return stderr;
}

test.each([
  ['throw new Error("my own words")', /exited with status 1.*Error: my own words/s],
  ['process.exit(0)', /exited with status 0/],
  ['for (;;);', /no answer in 2 s.*flush/],
  ['say("[1]")', /printed "\[1\]", but did not end the line/],
  ['say("thinking\\n")', /printed "thinking".*standard error/],
  ['say("5\\n")', /printed "5", which is not a JSON array/],
  ['say("[]\\n")', /covered cell in it, not \[\]/],
  ['say("[0]\\n")', /covered cell in it, not \[0\]/],
  ['say("[80, 81]\\n")', /holds 81, which is no cell.*0 to 80/],
  ['say("[-1]\\n")', /holds -1,/],
  ['say("[1.5]\\n")', /holds 1.5,/],
  ['say("[[1, 2]]\\n")', /holds \[ 1, 2 \],/],
  ['say(\'["3"]\\n\')', /holds '3',/],
  ['say("[80]\\n[79]\\n")', /more answers than.*\[79\]/],
  [
    'const flood = () => process.stdout.write("x".repeat(65536), flood); flood();',
    /too long to be an answer/,
  ],
  ['const flood = () => process.stdout.write("\\n".repeat(65536), flood); flood();', /no answer in 2 s/],
])('a program that runs %s gets one message', async (fault, cause) => {
  const message = await messageOf('--exec', inGame7(fault), '--move-timeout', '2');
  expect(message).toMatch(cause);
  expect(message).toContain('failed in game 7:');
  expect(message).toMatch(POSITION);
});

test('an answer too many is named even if it comes late', async () => {
  const late = `${inGame7('say("[0]\\n")')}; echo [5]`;
  expect(await messageOf('--exec', late)).toMatch(/more answers than.*\[5\]/);
  expect(await messageOf('--exec', `${programOf(ANSWER)}; echo [5]`)).toMatch(/more answers than/);
});

test('the end of standard error is shown, without its control characters', async () => {
  const noise = '"noise\\n".repeat(100_000) + "\\x1b[31mlast\\x1b[m\\x07\\u202ewords"';
  const message = await messageOf('--exec', inGame7(`process.stderr.write(${noise}, () => process.exit(3))`));
  expect(message).toMatch(/last +words\n$/);
  expect(message.replaceAll('\n', '')).not.toMatch(/[\p{Cc}\u202e]/u);
});

test.each([
  [() => 'no-such-bot --fast', /failed: Its command was not found/],
  [() => fileOf('echo'), /failed: Its command is not executable/],
  [() => 'exit 0', /in game 1: It exited with status 0/],
  [() => 'kill -SEGV $$', /in game 1: It was ended by the signal SIGSEGV/],
])('a command that never plays gets one message (%#)', async (command, cause) => {
  expect(await messageOf('--exec', command(), '--threads', '4')).toMatch(cause);
});

test.skipIf(!HAS_PYTHON)('a Python bot that does not flush is told to', async () => {
  const path = fileNamed('bot.py', readFileSync('examples/bot.py', 'utf8').replace(', flush=True', ''));
  expect(await messageOf('--exec', `python3 ${path}`, '--move-timeout', '100ms')).toContain('flush=True');
});

test.each([
  [
    'throw new RangeError("my own words")',
    /threw an error.*RangeError: my own words\n +at .*bot\.mjs:1:\d+\)?\n$/s,
  ],
  ['return Promise.reject("my own words")', /threw an error.*my own words/s],
  ['throw null', /threw an error.*null/s],
  ['return new Promise(() => setImmediate(() => { throw new Error("later"); }))', /threw an error.*later/s],
  ['return new Promise(() => {})', /no answer in 1 s/],
  ['for (;;);', /no answer in 1 s/],
  ['return (function* () { for (;;); })()', /no answer in 1 s/],
  ['process.exit(0)', /ended its thread/],
  ['return', /array of cells.*not undefined/],
  ['return [0]', /covered cell in it, not \[0\]/],
  ['return [NaN]', /holds NaN/],
])('a module that runs %s gets one message', async (fault, cause) => {
  const message = await messageOf('--bot', moduleOf(fault), '--move-timeout', '1', '--threads', '1');
  expect(message).toMatch(cause);
  expect(message).toContain('failed in game 1:');
  expect(message).toMatch(POSITION);
});

test.each([
  ['def bot():', /failed: It cannot be loaded.*--exec.*SyntaxError/s],
  ['for (;;);', /failed: It gave no answer in 5.1 s/],
  ['export default () => [0];', /default export is not a function that makes a bot/],
])('the module %s gets one message', async (source, cause) => {
  expect(await messageOf('--bot', fileNamed('bot.mjs', source), '--move-timeout', '0.1')).toMatch(cause);
});

test('a fault is described in Chinese', async () => {
  const message = await messageOf('--bot', moduleOf('return []'), '--lang', 'zh');
  expect(message).toMatch(/在第 \d+ 局出错了.*不能是 \[\]。.*\n当时的局面/);
  expect(englishIn(message)).toEqual([]);
});

/** A shell's child that ignores signals and the end of its input. Each copy adds its process id to a file. */
function stubbornProgram(onLine) {
  const file = fileOf('');
  const setUp = `for (const signal of ['SIGTERM', 'SIGINT', 'SIGHUP']) process.on(signal, () => {});
    new MessageChannel().port1.on('message', () => {});
    require('node:fs').appendFileSync('${file}', process.pid + ' ');`;
  const pids = () => readFileSync(file, 'utf8').match(/\d+/g) ?? [];
  // A zombie has ended, and only waits for the system to collect it.
  const living = () =>
    pids().filter((pid) => /^\s*[^Z\s]/.test(spawnSync('ps', ['-o', 'stat=', '-p', pid]).stdout.toString()));
  return { command: `sh ${fileOf(`${programOf(onLine, setUp)}\nexit\n`)}`, pids, living };
}

test('a fault in one copy leaves no process of any', async () => {
  const { command, pids, living } = stubbornProgram('if (game === 3) say("rubbish\\n");');
  expect(await messageOf('--exec', command, '--threads', '3')).toContain('in game 3');
  expect(pids()).not.toEqual([]);
  await expect.poll(living).toEqual([]);
});

test('a program that never exits is stopped, and its results count', async () => {
  const { command, pids, living } = stubbornProgram(ANSWER);
  const { status, stdout, stderr } = await bench('--exec', command);
  expect([status, stdout, stderr]).toEqual([
    0,
    expect.stringContaining('Difference'),
    expect.stringMatching(/^.*was stopped\.\n$/),
  ]);
  expect(pids()).toHaveLength(2);
  await expect.poll(living).toEqual([]);
});

test.each(['SIGINT', 'SIGTERM', 'SIGHUP'])(
  '%s ends the command and every copy of the bot',
  async (signal) => {
    const { command, pids, living } = stubbornProgram('');
    const { child, ended } = startBench('--exec', command, '--move-timeout', '0');
    await expect.poll(pids).toHaveLength(2);
    expect(living()).toHaveLength(2);
    child.kill(signal);
    expect([(await ended).stderr, child.signalCode]).toEqual(['', signal]);
    await expect.poll(living).toEqual([]);
  },
);

test('a module that is stuck in waiting for a process leaves none', async () => {
  const { command, pids, living } = stubbornProgram('');
  const source = `import { execSync } from 'node:child_process';
    export default () => () => execSync('${command}');`;
  expect(await messageOf('--bot', fileNamed('bot.mjs', source), '--move-timeout', '0.1')).toContain(
    'no answer',
  );
  expect(pids()).toHaveLength(2);
  await expect.poll(living).toEqual([]);
});
