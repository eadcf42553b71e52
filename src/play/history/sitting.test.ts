import { expect, test } from 'vitest';
import { finish, playerOn } from '../../../tests/support/player.js';
import { LEVELS } from '../../engine/board.js';
import { clearRecords } from '../player.js';
import { Sitting } from './sitting.js';

const MINUTE = 60_000;

async function sittingPlayer() {
  const player = await playerOn();
  const { controller, platform } = player;
  const play = async (result, time, breakAfter = 0) => {
    await finish(player, result, time);
    platform.time += breakAfter;
    controller.newGame();
  };
  const totalsOf = (sitting) => sitting.totals(controller.session, platform.date());
  return { ...player, play, totalsOf };
}

test('a sitting holds the games since the last long break, also after a restart of the program', async () => {
  const { history, play, totalsOf, platform } = await sittingPlayer();
  const sitting = new Sitting(history);
  await play('won', 1000, 31 * MINUTE);
  await play('won', 9000, 29 * MINUTE);
  await play('lost', 40 * MINUTE);
  await play('won', 5000);
  const totals = { played: 3, won: 2, times: { best: 5000, mean: 7000, wins: 2 } };
  expect(totalsOf(sitting)).toEqual(totals);
  const restarted = new Sitting(history);
  await expect.poll(() => totalsOf(restarted)).toEqual(totals);
  platform.time += 31 * MINUTE;
  expect(totalsOf(sitting)).toEqual({ played: 0, won: 0, times: null });
});

test('its times are those of the current board, and the bot has no part in it', async () => {
  const { history, controller, play, totalsOf } = await sittingPlayer();
  const sitting = new Sitting(history);
  await play('won', 1000);
  controller.chooseBoard(LEVELS.intermediate);
  controller.input({ kind: 'bot' });
  await play('won', 500);
  expect(totalsOf(sitting)).toEqual({ played: 1, won: 1, times: null });
});

test('a restart counts until it is taken back, and clearing the records empties the sitting', async () => {
  const { player, history, controller, settled, play, totalsOf } = await sittingPlayer();
  const sitting = new Sitting(history);
  controller.input({ kind: 'open', cell: 0 });
  controller.newGame();
  await settled();
  expect(totalsOf(sitting)).toMatchObject({ played: 1, won: 0 });
  controller.goBack();
  expect(totalsOf(sitting)).toMatchObject({ played: 0 });
  await play('won', 1000);
  expect(totalsOf(sitting)).toMatchObject({ played: 1, won: 1 });
  await clearRecords(player);
  expect(totalsOf(sitting)).toMatchObject({ played: 0 });
});
