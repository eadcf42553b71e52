import { expect, test, vi } from 'vitest';
import { historyOf, summaryWith } from '../../../../tests/support/summaries.js';
import { listGames } from './listing.js';

/** What `listGames` must do on a store that has a cache. `create` makes an empty one, and returns how to connect to it. */
export function listsFromASnapshot(create) {
  async function longHistory() {
    const open = create();
    const games = Array.from({ length: 300 }, (_, at) =>
      summaryWith(
        [
          { time: at, noFlags: true },
          { name: 'Ann', listed: false, day: at, unranked: ['daily', 'bot'], begunByBot: true },
          { source: { program: 'Arbiter', dateIsLocal: true }, importedAt: 5 },
        ][at % 3],
      ),
    );
    const history = await historyOf(games, await open());
    expect((await listGames(history)).games).toEqual(games);
    return { games, history, other: await open(), readAll: vi.spyOn(history.store, 'readSummaries') };
  }

  test('a long history is read once, and then follows what another connection changes', async () => {
    const { games, history, other, readAll } = await longHistory();
    expect((await listGames(history)).games).toEqual(games);

    const added = summaryWith({ date: 0 });
    const renamed = { ...games[2], name: 'Bo' };
    await other.addGames([{ summary: added, recording: {} }]);
    await other.removeGames([games[0].id]);
    await other.replaceSummary({ id: games[1].id });
    await other.replaceSummary(renamed);
    await other.replaceSummary({ ...games[3], version: 3 });
    const expected = { games: [added, renamed, ...games.slice(4)], damagedIds: [games[1].id], newer: 1 };
    expect(await listGames(history)).toMatchObject(expected);
    expect(await listGames(history)).toMatchObject(expected);
    expect(readAll).not.toHaveBeenCalled();
  });

  test('a deleted game does not live on in the snapshot', async () => {
    const { games, history } = await longHistory();
    await history.remove(games.filter(({ name }) => name === 'Ann').map(({ id }) => id));
    expect((await listGames(history)).games).toHaveLength(200);
    expect(JSON.stringify((await history.store.readCached('listing')).value)).not.toContain('Ann');
  });

  test.each([null, { version: 1, ids: 'a', kinds: [], figures: [] }])(
    'the snapshot %j is made anew',
    async (value) => {
      const { games, history, other } = await longHistory();
      await other.writeCached('listing', value, (await other.readCached('listing')).revision);
      expect((await listGames(history)).games).toEqual(games);
    },
  );
}
