import { expect, test, vi } from 'vitest';
import { finish, playerOn } from '../../../tests/support/player.js';
import { LEVELS } from '../../engine/board.js';
import { clearRecords } from '../player.js';
import { sittingTotals } from './sitting.js';

const MINUTE = 60_000;

async function sittingPlayer() {
  const player = await playerOn();
  const { controller, history, platform } = player;
  const play = async (result, time, breakAfter = 0) => {
    await finish(player, result, time);
    platform.time += breakAfter;
    controller.newGame();
  };
  await history.loadRecent(platform.date());
  const totalsOf = () => sittingTotals(history.recent, controller.session.recording, platform.date());
  return { ...player, play, totalsOf };
}

test('a sitting holds the games since the last long break, whether they were followed or read', async () => {
  const { history, play, totalsOf, platform } = await sittingPlayer();
  await play('won', 1000, 31 * MINUTE);
  await play('won', 9000, 29 * MINUTE);
  await play('lost', 40 * MINUTE);
  await play('won', 5000);
  const totals = { played: 3, won: 2, times: { best: 5000, mean: 7000, wins: 2 } };
  expect(totalsOf()).toEqual(totals);
  await history.loadRecent(platform.date());
  expect(totalsOf()).toEqual(totals);
  platform.time += 31 * MINUTE;
  expect(totalsOf()).toEqual({ played: 0, won: 0, times: null });
});

test('its times are those of the current board, and the bot has no part in it', async () => {
  const { controller, play, totalsOf } = await sittingPlayer();
  await play('won', 1000);
  controller.chooseBoard(LEVELS.intermediate);
  controller.input({ kind: 'bot' });
  await play('won', 500);
  expect(totalsOf()).toEqual({ played: 1, won: 1, times: null });
});

test('a restart counts until it is taken back, and clearing the records empties the sitting', async () => {
  const { player, controller, settled, play, totalsOf } = await sittingPlayer();
  controller.input({ kind: 'open', cell: 0 });
  controller.newGame();
  await settled();
  expect(totalsOf()).toMatchObject({ played: 1, won: 0 });
  controller.goBack();
  await settled();
  expect(totalsOf()).toMatchObject({ played: 0 });
  await play('won', 1000);
  expect(totalsOf()).toMatchObject({ played: 1, won: 1 });
  await clearRecords(player);
  expect(totalsOf()).toMatchObject({ played: 0 });
});

test('a game that ends while the history is being read is not missed', async () => {
  const { history, store, play, totalsOf, platform } = await sittingPlayer();
  vi.spyOn(store, 'scanSummaries').mockImplementationOnce(() => play('lost'));
  await history.loadRecent(platform.date());
  expect(totalsOf()).toMatchObject({ played: 1 });
});
