import { setTimeout } from 'node:timers/promises';
import { expect, onTestFinished, test } from 'vitest';
import { dailyBoard } from '../../src/generator/daily.js';
import { dayOf } from '../../src/play/history/daily.js';
import { serve } from '../server/server-process.js';
import { shortestTime } from '../server/winning.js';
import { clicksToWin } from '../support/clicks-to-win.js';
import { demine, scratch, start, stored, terminal } from './command.js';
import { HAS_TMUX } from './tmux.js';

const typed = ({ board, layout }, first) =>
  clicksToWin(board, layout, first).map(
    (cell) => `${Math.floor(cell / board.width) + 1} ${(cell % board.width) + 1}\n`,
  );

/** A busy machine can miss the half second that the game allows for a deal. */
const RETRY = { retry: 2 };

async function server() {
  const served = await serve();
  onTestFinished(() => served.stop());
  return served;
}

async function dealtIn(home) {
  await expect.poll(async () => (await stored(home)).running[0]?.layout, { timeout: 20_000 }).toBeTruthy();
  return (await stored(home)).running[0];
}

test(
  'a typed win counts on the server, and its name moves to another device and is deleted there',
  RETRY,
  async () => {
    const { address } = await server();
    const [here, there] = [{ DEMINE_HOME: scratch() }, { DEMINE_HOME: scratch() }];
    const { child, said, ended } = start(
      ['beginner', '--mode', 'classic', '--server', address, '--name', 'Ada\x1b[2J'],
      here,
    );
    child.stdin.write('5 5\n');
    await expect.poll(() => said.stdout, { timeout: 20_000 }).toContain('counts in the shared hall of fame');
    const moves = typed(await dealtIn(here.DEMINE_HOME), 40);
    // The server refuses a win that is faster than a person could type it.
    await setTimeout(shortestTime(moves.length));
    child.stdin.end(moves.slice(1).join(''));
    expect((await ended).stdout).toContain('you are no. 1, and no. 1 this week');

    const records = (env, ...words) =>
      demine(['records', '--server', address.slice('http://'.length, -1), ...words], '', env);
    const { name, key } = JSON.parse((await records(here, '--show-key', '--json')).stdout);
    expect(await records(there, '--name', name.toUpperCase())).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('taken'),
    });
    expect((await records(there, '--key', key, '--week')).stdout).toMatch(
      /^Beginner - Classic - This week\n {2}1\. .* Ada\[2J\n {2}Your rank: 1\n$/,
    );
    expect((await records(there, '--delete-name', 'Bo')).status).toBe(2);
    expect((await records(there, '--delete-name', name)).stdout).toContain('deleted');
    expect((await records(here)).stdout).toBe('Nobody has a time here yet.\n');
  },
);

test.runIf(HAS_TMUX)(
  'the full screen says that a game counts there, and plays on when the server is down',
  RETRY,
  async () => {
    const served = await server();
    const screen = terminal();
    screen.run(`demine --server ${served.address} --name 小波 --lang zh`);
    await screen.sees('第 5 行第 5 列');
    screen.type(' ');
    await screen.sees('本局计入共享英雄榜');
    await served.stop();
    screen.type('nn ');
    await screen.sees('本局只计入本机。服务器没有响应。');
    expect((await demine(['records', '--server', served.address])).stderr).toContain('did not answer');
  },
);

test('demine daily plays the board of the day, and prints a result to share', async () => {
  const daily = dailyBoard(dayOf(Date.now()));
  const { stdout } = await demine(['daily'], typed(daily, daily.start).join(''));
  expect(stdout).toMatch(/You won.*Demine Daily board \d{4}-\d\d-\d\d .* first try - 1-day streak/s);
  expect((await demine(['daily', '--mode', 'classic'])).status).toBe(2);
});
