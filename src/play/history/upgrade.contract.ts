import { expect, test, vi } from 'vitest';
import { History } from './history.js';
import { listGames } from './listing/listing.js';
import { fastestWins } from './queries.js';
import { upgradeGames } from './upgrade.js';

/** What the migration must do in either store. `open` gives a new copy of the frozen database of version 1. */
export function upgradesVersion1(open) {
  async function version1() {
    const history = new History(await open());
    const { games } = await listGames(history);
    const replays = () => Promise.all(games.map(({ id }) => history.replay(id)));
    return { history, store: history.store, games, replays, before: await replays() };
  }

  const upgraded = (games) => games.map((game) => ({ ...game, version: 2, noFlags: expect.any(Boolean) }));

  test('the games of version 1 are indexed at once, and then packed without loss', async () => {
    const { history, store, games, replays, before } = await version1();
    const win = games.find(({ name }) => name === '李雷');
    expect((await fastestWins(history, win.board, win.mode)).games).toEqual([win]);

    expect(await upgradeGames(history)).toMatchObject({ changed: true });
    expect((await listGames(history)).games).toEqual(upgraded(games));
    expect(await replays()).toEqual(before);
    for (const { id } of games) expect(await store.readRecording(id)).toHaveProperty('packedEvents');
    expect(await upgradeGames(history)).toMatchObject({ changed: false });
  });

  test('a game that is renamed or deleted during the upgrade stays so', async () => {
    const { history, store, games } = await version1();
    const update = store.updateGames.bind(store);
    vi.spyOn(store, 'updateGames').mockImplementation(async (updates) => {
      await store.replaceSummary({ ...games[0], name: 'Ann' });
      await store.removeGames([games[1].id]);
      await update(updates);
    });
    expect((await upgradeGames(history)).games).toEqual(
      upgraded([{ ...games[0], name: 'Ann' }, ...games.slice(2)]),
    );
  });

  test('a store that refuses the upgrade is left as it was, and still gives the new figures', async () => {
    const { history, store, games } = await version1();
    vi.spyOn(store, 'updateGames').mockRejectedValue(new Error('The disk is full.'));
    expect((await upgradeGames(history)).games).toEqual(upgraded(games));
    expect((await listGames(new History(store))).games).toEqual(games);
  });

  test('a damaged summary is rebuilt with what is left of it, and a damaged recording is left alone', async () => {
    const { history, store, games } = await version1();
    await store.replaceSummary({ ...games[0], time: 'soon', name: 'Ann' });
    await store.replaceGame({ summary: games[1], recording: { events: '?' } });
    expect(await upgradeGames(history)).toMatchObject({
      games: [...upgraded([{ ...games[0], name: 'Ann' }]), games[1], ...upgraded(games.slice(2))],
      damaged: 0,
    });
    expect(await store.readRecording(games[1].id)).toEqual({ events: '?' });
  });
}
