/** The daily boards in the built command, on a clock that the test moves. */
import { expect, test } from 'vitest';
import { dailyBoard } from '../../src/generator/daily.js';
import { dayOf } from '../../src/play/history/daily.js';
import { clicksToWin } from '../support/clicks-to-win.js';
import { demine, scratch, start, terminal } from './command.js';
import { commandClock } from './command-clock.js';
import { HAS_TMUX } from './tmux.js';

const NOW = Date.UTC(2026, 11, 25, 23, 59);
const boardOf = (level) => dailyBoard(dayOf(NOW), level);

const linesOf = ({ board }, cells) =>
  cells.map((cell) => `${Math.floor(cell / board.width) + 1} ${(cell % board.width) + 1}\n`).join('');
const winning = (daily) => linesOf(daily, clicksToWin(daily.board, daily.layout, daily.start));
const losing = (daily) => linesOf(daily, [daily.start, daily.layout.indexOf(1)]);

test('demine daily plays the 16x16 board of the day, and prints a result to share', async () => {
  const { stdout } = await demine(['daily'], winning(boardOf()), commandClock(NOW).env);
  expect(stdout).toMatch(
    /You won.*Demine Daily board 2026-12-25 - Intermediate .* first try - 1-day streak/s,
  );
  expect((await demine(['--help'])).stdout).toMatch(/^ {2}daily /m);
  expect((await demine(['daily', '--mode', 'classic'])).stderr).toContain('same for everyone');
  expect((await demine(['daily', 'master'])).stderr).toContain(
    'beginner (9x9), intermediate (16x16) and expert',
  );
});

test('a retry keeps the streak, and the result can be shared later', async () => {
  const env = { ...commandClock(NOW).env, DEMINE_HOME: scratch() };
  const easy = boardOf('beginner');
  await demine(['daily', '９×９'], `${losing(easy)}retry\n${winning(easy)}`, env);
  expect((await demine(['daily', '--share'], '', env)).stdout).toMatch(
    /^Demine .* Beginner .* try 2 - 1-day streak\n$/,
  );
  const shareOf = (level) => demine(['daily', level, '--share'], '', env);
  expect(await Promise.all(['easy', 'expert', 'master'].map(shareOf))).toMatchObject([
    { stdout: expect.stringContaining('try 2') },
    { stdout: '', stderr: expect.stringContaining('demine daily expert') },
    { stdout: '', status: 2 },
  ]);
  const { stdout } = await demine(['expert'], 'daily\n1\ndaily expert\n', env);
  expect(stdout).toMatch(/Beginner +Won today.*try 2.*this is practice.*Expert - Daily board 2026-12-25/s);
});

test("a move for yesterday's untouched board brings today's, and is not played", async () => {
  const clock = commandClock(NOW);
  const { child, output, ended } = start(['daily-beginner'], clock.env);
  await expect.poll(() => output.stdout).toContain('safe start');
  clock.advance(120_000);
  child.stdin.end('1 1\n');
  expect((await ended).stdout).toMatch(
    /2026-12-25.*A new day has begun.*Daily board 2026-12-26.*safe start/s,
  );
});

test.runIf(HAS_TMUX)(
  'the full screen offers the three boards, and prints the result on leaving',
  async () => {
    const env = { ...commandClock(NOW).env, DEMINE_HOME: scratch() };
    await demine(['daily', 'beginner'], winning(boardOf('beginner')), env);
    const screen = terminal(env);
    screen.run('demine');
    await screen.sees(':)');
    screen.type('mjjjj');
    await screen.sees('> Daily board');
    screen.press('Enter');
    await screen.sees(/1-day streak.*Beginner +Won today.*Intermediate +16x16.*Expert +30x16/s);
    screen.press('Up', 'Enter');
    await screen.sees(/Demine Daily board 2026-12-25 - Beginner/);
  },
);
