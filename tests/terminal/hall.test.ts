/** The built command against a real server. The test moves the clocks of both, so nothing depends on real time. */
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { startTestServer } from '../server/test-server.js';
import { shortestTime } from '../server/winning.js';
import { clicksToWin } from '../support/clicks-to-win.js';
import { demine, scratch, start, stored, terminal } from './command.js';
import { commandClock } from './command-clock.js';
import { HAS_TMUX } from './tmux.js';

/** The lines to type to win a game. */
const winningLines = ({ board, layout }, first) =>
  clicksToWin(board, layout, first).map(
    (cell) => `${Math.floor(cell / board.width) + 1} ${(cell % board.width) + 1}\n`,
  );

/** Returns a server, and the environment of a new device whose clock `passTime` moves together with the server's. */
async function openHall() {
  const server = await startTestServer(join(scratch(), 'hall.db'));
  onTestFinished(server.stop);
  const clock = commandClock(server.clock.now);
  const newDevice = () => ({ ...clock.env, DEMINE_HOME: scratch() });
  const passTime = (milliseconds) => {
    server.clock.now += milliseconds;
    clock.advance(milliseconds);
  };
  return { server, newDevice, passTime };
}

async function dealtGameIn(home) {
  await expect.poll(async () => (await stored(home)).running[0]?.layout).toBeTruthy();
  return (await stored(home)).running[0];
}

test('a typed win counts on the server, and its name moves to another device and is deleted there', async () => {
  const { server, newDevice, passTime } = await openHall();
  const { address } = server;
  const [here, there] = [newDevice(), newDevice()];
  const { child, output, ended } = start(
    ['beginner', '--mode', 'classic', '--server', address, '--name', 'Ada\x1b[2J'],
    here,
  );
  child.stdin.write('5 5\n');
  await expect.poll(() => output.stdout).toContain('counts in the shared hall of fame');
  const moves = winningLines(await dealtGameIn(here.DEMINE_HOME), 40);
  // The server refuses a win that is faster than a person could type it.
  passTime(shortestTime(moves.length));
  child.stdin.end(moves.slice(1).join(''));
  expect((await ended).stdout).toContain('you are no. 1, and no. 1 this week');

  const records = (env, ...args) =>
    demine(['records', '--server', address.slice('http://'.length, -1), ...args], '', env);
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
});

test('a game is dealt locally when the server has not dealt it within half a second', async () => {
  const { server, newDevice, passTime } = await openHall();
  const begin = vi.spyOn(server.hall.games, 'begin').mockReturnValue(new Promise(() => {}));
  const { child, ended } = start(['beginner', '--server', server.address, '--name', 'Ada'], newDevice());
  child.stdin.end('5 5\n');
  await expect.poll(() => begin).toHaveBeenCalled();
  passTime(500);
  expect((await ended).stdout).toContain('counts only on this device. The server did not answer');
});

test.runIf(HAS_TMUX)(
  'the full screen says that a game counts there, and plays on when the server is down',
  async () => {
    const { server, newDevice } = await openHall();
    const screen = terminal(newDevice());
    screen.run(`demine --server ${server.address} --name 小波 --lang zh`);
    await screen.sees('第 5 行第 5 列');
    screen.type(' ');
    await screen.sees('本局计入共享英雄榜');
    await server.stop();
    screen.type('nn ');
    await screen.sees('本局只计入本机。服务器没有响应。');
    expect((await demine(['records', '--server', server.address])).stderr).toContain('did not answer');
  },
);
