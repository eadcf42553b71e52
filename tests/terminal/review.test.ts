import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { createGame, review as reviewInLibrary } from '../../src/index.js';
import { demine, fileOf, scratch } from './command.js';

/** Plays an opening, a needless guess and a provable mine, and gives the way to review it. */
async function played() {
  const env = { DEMINE_HOME: scratch() };
  await demine(['--layout', fileOf('*....\n.*.*.\n.....\n.....')], '4 1\n1 5\n2 2\n', env);
  return (...words) => demine(['review', ...words], '', env);
}

test('review marks the last game, and gives the proof that one move missed', async () => {
  const review = await played();
  expect((await review()).stdout).toMatch(
    /Lost.*Move 2 .*Row 1, column 5 +Needless guess +20%.*Provable mine/s,
  );
  expect((await review('--move', '2', '--lang', 'zh')).stdout).toMatch(/不必猜.*定式/s);
  const { moves, survival } = JSON.parse((await review('--json')).stdout);
  expect([moves.map(({ judgement }) => judgement), survival]).toEqual([['first', 'needless', 'blunder'], 0]);
  expect(await review('--move', '4')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('the game has 3'),
  });
});

test("the library's review is what the command prints, and it too needs a replay", async () => {
  const game = createGame('beginner', { seed: 1 });
  for (const cell of [40, 0, 8, 72, 80]) game.open(cell);
  for (const data of [game.toReplay(), readFileSync('tests/frozen/replay-1.demine')]) {
    const { stdout } = await demine(['review', fileOf(data), '--json']);
    expect(reviewInLibrary(data)).toEqual(JSON.parse(stdout));
  }
  expect(() => reviewInLibrary('*.\n..')).toThrow(/holds a board/);
});

test('review says when there is nothing to review', async () => {
  expect(await demine(['review'])).toMatchObject({ status: 2, stderr: expect.stringContaining('No game') });
  expect(await demine(['review', fileOf('*.\n..')])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('holds a board'),
  });
});
