import { expect, test, vi } from 'vitest';
import { finish, playerOn } from '../../tests/support/player.js';
import { listGames } from './history/listing/listing.js';
import { changeName, renameRecord } from './names.js';

async function win(setup, time) {
  setup.controller.newGame();
  return finish(setup, 'won', time);
}

async function namesIn({ store, player }) {
  await player.settled();
  const reopened = await playerOn(store);
  const { games } = await listGames(reopened.player.history);
  return {
    own: reopened.settings.value.name,
    records: games.sort((a, b) => a.time - b.time).map(({ name }) => name),
  };
}

test('a player is asked for a name until they have one, and later wins carry it', async () => {
  const setup = await playerOn();
  (await win(setup, 1000)).decline();
  const second = await win(setup, 2000);
  expect(second.offersName).toBe(true);
  second.acceptWithName(' Ann ');
  expect((await win(setup, 3000)).offersName).toBe(false);
  expect(await namesIn(setup)).toEqual({ own: 'Ann', records: ['', 'Ann', 'Ann'] });
});

test('renaming or declining one record leaves the player’s name and the other records alone', async () => {
  const setup = await playerOn();
  await changeName(setup.player, null, 'Ann');
  const first = await win(setup, 1000);
  (await win(setup, 2000)).decline();
  await win(setup, 3000);
  const latest = await win(setup, 4000);
  expect(await renameRecord(setup.player, first.summary.id, '李雷')).toBe(true);
  expect(await renameRecord(setup.player, latest.summary.id, 'Bo')).toBe(true);
  expect(latest.summary.name).toBe('Bo');
  expect(await namesIn(setup)).toEqual({ own: 'Ann', records: ['李雷', '', 'Ann', 'Bo'] });
});

test('a name that is too long, a record that is gone and a store that fails all change nothing', async () => {
  const setup = await playerOn();
  await changeName(setup.player, null, 'Ann');
  const { id } = (await win(setup, 1000)).summary;
  setup.controller.newGame();
  await expect(renameRecord(setup.player, id, 'x'.repeat(33))).rejects.toThrow(/32 characters/);
  await expect(changeName(setup.player, null, 'x'.repeat(33))).rejects.toThrow(/32 characters/);
  expect(await renameRecord(setup.player, 'no-such-game', 'Bo')).toBe(false);
  vi.spyOn(setup.store, 'replaceSummary').mockRejectedValue(new Error('full'));
  expect(await renameRecord(setup.player, id, 'Bo')).toBe(false);
  expect(await namesIn(setup)).toEqual({ own: 'Ann', records: ['Ann'] });
});
