import { expect, test } from 'vitest';
import { coached, seen } from '../../../tests/support/coached-player.js';
import { importHistory } from '../../../tests/support/imports.js';
import { exportedText, finish, playerOn } from '../../../tests/support/player.js';
import { listGames } from '../history/listing/listing.js';

const ROW = ['.*..*.*.'];
const gamesOf = async (player) => (await listGames(player.history)).games;

test('there is no undo before a loss, nor after a fatal first click or giving up', async () => {
  const { player, play } = await coached(ROW);
  await play('open 0', 'open 2');
  expect(player.controller.canUndo).toBe(false);
  player.controller.input({ kind: 'give-up' });
  expect(player.controller.canUndo).toBe(false);
  player.controller.newGame();
  await play('open 1');
  expect(player.controller.canUndo).toBe(false);
});

test('the mines are covered again, and undo then goes back as far as the first click', async () => {
  const { player, play } = await coached(ROW);
  await play('open 0', 'open 2', 'mark 3', 'open 6');
  const boards = [seen(player)];
  for (; player.controller.canUndo; boards.push(seen(player))) player.controller.undo();
  expect(boards.flat()).toEqual(['1*1X*#!#', '1#1F##M#', '1#1###M#', '1#####M#']);
  expect(player.controller.session.game.minesLeft).toBe(3);
});

test('hidden mines are not given away by flags or question marks', async () => {
  const { player, play } = await coached(ROW, { hideMines: true, questionMarks: true });
  await play('open 0', 'mark 1', 'mark 2', 'mark 3', 'mark 3', 'mark 4', 'mark 4', 'open 6');
  expect(seen(player)).toEqual(['1FF??#!#']);
  player.settings.change({ hideMines: false });
  expect(seen(player)).toEqual(['1FX?*#!#']);
});

test('with the mines hidden, the verdict on a chord names a wrong flag only if the player can tell which', async () => {
  const verdictOn = async (hideMines, ...opened) => {
    const { coach, play, says } = await coached(['.*.*', '*...'], { hideMines });
    await play('open 5', ...opened, 'mark 1', 'mark 2', 'chord 5');
    return [says(), coach.page.marks[0].cells];
  };
  expect(await verdictOn(false)).toEqual(['fatal-flag', [2]]);
  expect(await verdictOn(true)).toEqual(['some-flag-wrong', [1, 2]]);
  expect(await verdictOn(true, 'open 6', 'open 7')).toEqual(['fatal-flag', [2]]);
});

test('the coach knows the mine that exploded', async () => {
  const { player, coach, play, says, settled } = await coached(['*..']);
  await play('open 1', 'open 0');
  player.controller.undo();
  coach.hint();
  await settled();
  expect(coach.advice.pages.at(-1).marks[0].cells).toEqual([2]);
  await play('open 0');
  expect(says()).toBe('was-known');
});

test('the loss stays on record, and the unranked game that goes on survives a restart and an export', async () => {
  const setup = await playerOn();
  await finish(setup, 'lost');
  setup.controller.undo();
  await setup.player.settled();

  const later = await playerOn(setup.store);
  expect(await later.controller.resume()).toBe(true);
  later.controller.togglePause();
  expect(seen(later.player)).toEqual(seen(setup.player));
  expect(seen(later.player).join()).toContain('M');
  await finish(later, 'won');
  const games = await gamesOf(later.player);
  expect(games.map(({ result, unranked }) => [result, unranked])).toEqual([
    ['lost', []],
    ['won', ['retried', 'paused', 'assisted']],
  ]);

  const { player } = await playerOn();
  await importHistory(player.history, [await exportedText(later.player)]);
  expect(await gamesOf(player)).toMatchObject(games);
});
