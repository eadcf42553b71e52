import { expect, test } from 'vitest';

const game = (id, name = '') => ({ summary: { id, name }, recording: { id, events: `events of ${id}` } });

/** What every store must do. `create` makes an empty one, and returns the way to connect to it. */
export function keepsTheContract(create) {
  const connect = async () => {
    const open = create();
    return [await open(), await open()];
  };

  test('starts empty', async () => {
    const [store] = await connect();
    const everything = [
      store.readSettings(),
      store.readJournals(),
      store.readSummaries(),
      store.readRecording('a'),
    ];
    expect(await Promise.all(everything)).toEqual([{}, [], [], undefined]);
  });

  test('two writers of different settings keep both', async () => {
    const [one, other] = await connect();
    await one.writeSettings({ sound: false, name: "李'; --", board: { width: 3 } });
    await other.writeSettings({ sound: true, theme: 'dark' });
    expect(await one.readSettings()).toEqual({
      sound: true,
      name: "李'; --",
      board: { width: 3 },
      theme: 'dark',
    });
  });

  test('two writers that revise one setting at once both have their way', async () => {
    const stores = await connect();
    const addOne = (store) => store.updateSettings(({ count = 0 }) => ({ count: count + 1 }));
    await Promise.all([...stores, ...stores].map(addOne));
    expect(await stores[0].readSettings()).toEqual({ count: 4 });
  });

  test('journals keep their entries apart and in order', async () => {
    const [one, other] = await connect();
    const entries = Array.from({ length: 12 }, (_, at) => ({ events: String(at) }));
    for (const [at, entry] of entries.entries()) expect(await one.append('a/1', at, entry)).toBe(true);
    await other.append('a/10', 0, {});
    expect(await other.readJournals()).toEqual([
      { key: 'a/1', entries },
      { key: 'a/10', entries: [{}] },
    ]);
    await one.dropJournal('a/1');
    expect(await other.readJournals()).toEqual([{ key: 'a/10', entries: [{}] }]);
  });

  test('a journal has one owner', async () => {
    const [one, other] = await connect();
    await one.append('a/1', 0, 'first');
    const [stale] = await other.readJournals();
    await one.append('a/1', 1, 'second');
    expect(await other.takeOver(stale, 'b/1', 'lost a move')).toBe(false);

    const [journal] = await other.readJournals();
    expect(
      await Promise.all([other.takeOver(journal, 'b/1', 'whole'), other.takeOver(journal, 'c/1', 'late')]),
    ).toEqual([true, false]);
    expect(await one.append('a/1', 2, 'too late')).toBe(false);
    expect(await one.readJournals()).toEqual([{ key: 'b/1', entries: ['whole'] }]);
  });

  test('a finished game can be reopened, once', async () => {
    const [one, other] = await connect();
    await one.addGames([game('a'), game('b')]);
    expect([await one.reopenGame('a', 'x/a', 'whole'), await other.reopenGame('a', 'y/a', 'late')]).toEqual([
      true,
      false,
    ]);
    expect([await other.readGameIds(), await other.readJournals()]).toEqual([
      ['b'],
      [{ key: 'x/a', entries: ['whole'] }],
    ]);
  });

  test('a journal that is set aside is not read again', async () => {
    const [store] = await connect();
    await store.append('a/1', 0, 'odd');
    await store.setAside((await store.readJournals())[0]);
    expect(await store.readJournals()).toEqual([]);
  });

  test('a game is added once, whoever adds it', async () => {
    const [one, other] = await connect();
    const added = await Promise.all([
      one.addGames([game('a'), game('b')]),
      other.addGames([game('b'), game('c'), game('c')]),
    ]);
    expect(added[0] + added[1]).toBe(3);
    expect(await one.addGames([game('a', 'changed')])).toBe(0);
    expect(await one.readSummaries()).toEqual(['a', 'b', 'c'].map((id) => game(id).summary));
    expect(await one.readRecording('c')).toEqual(game('c').recording);
  });

  test('a game can be replaced whole, and clearing the games leaves only the settings', async () => {
    const [store] = await connect();
    await store.writeSettings({ sound: false });
    await store.append('a/1', 0, {});
    await store.addGames([game('a'), game('b')]);
    await store.replaceGame({ ...game('a', 'Ann'), recording: {} });
    expect(
      await Promise.all([store.readGameIds(), store.readSummary('a'), store.readRecording('a')]),
    ).toEqual([['a', 'b'], { id: 'a', name: 'Ann' }, {}]);
    await store.clearGames();
    expect(await Promise.all([store.readGameIds(), store.readJournals(), store.readSettings()])).toEqual([
      [],
      [],
      { sound: false },
    ]);
  });

  test('only the summary of a known game is replaced', async () => {
    const [store] = await connect();
    await store.addGames([game('a')]);
    await store.replaceSummary({ id: 'a', name: 'Ann' });
    await store.replaceSummary({ id: 'b', name: 'Bo' });
    expect(await store.readSummaries()).toEqual([{ id: 'a', name: 'Ann' }]);
    expect(await store.readRecording('a')).toEqual(game('a').recording);
  });

  test('a scan follows its index, and stops when it is told to', async () => {
    const [store] = await connect();
    const expert = {
      board: { width: 30, height: 16, mines: 99 },
      mode: 'classic',
      result: 'won',
      unranked: [],
    };
    const times = Array.from({ length: 60 }, (_, at) => (at * 37) % 60);
    const summaries = [
      ...times.map((time, date) => ({ ...expert, id: `t${time}`, time, date })),
      { ...expert, id: 'paused', time: 1, date: 61, unranked: ['paused'], day: 9 },
      { ...expert, id: 'lost', time: 1, date: 62, result: 'lost', day: 10 },
      { ...expert, id: 'other', time: 1, date: 63, board: { width: 30, height: 16, mines: 990 } },
      { id: 'damaged' },
    ];
    await store.addGames(summaries.map((summary) => ({ summary, recording: {} })));
    const scan = async (order, limit = 99) => {
      const ids = [];
      await store.scanSummaries(order, ({ id }) => ids.push(id) < limit);
      return ids;
    };
    const fastest = { index: 'board', prefix: [30, 16, 99, 'classic', 'won', []] };
    expect(await scan(fastest)).toEqual(times.map((_, time) => `t${time}`));
    expect(await scan(fastest, 2)).toEqual(['t0', 't1']);
    expect(await scan({ index: 'board', prefix: [30, 16, 99, 'classic', 'won'] })).toHaveLength(61);
    expect(await scan({ index: 'board', prefix: [30, 16, 99] })).toHaveLength(62);
    expect(await scan({ index: 'date', descending: true }, 3)).toEqual(['other', 'lost', 'paused']);
    expect(await scan({ index: 'day', descending: true })).toEqual(['lost', 'paused']);
  });

  test('an update keeps the rest of a summary, and brings no deleted game back', async () => {
    const [store] = await connect();
    await store.addGames([game('a', 'Ann')]);
    await store.updateGames(['a', 'b'].map((id) => ({ id, fields: { noFlags: false }, recording: { id } })));
    expect(
      await Promise.all([store.readGameIds(), store.readSummary('a'), store.readRecording('a')]),
    ).toEqual([['a'], { id: 'a', name: 'Ann', noFlags: false }, { id: 'a' }]);
  });

  test('an analysis lives only as long as its game', async () => {
    const [one, other] = await connect();
    await one.addGames(['a', 'b', 'c', 'd'].map((id) => game(id)));
    await one.writeAnalyses(['a', 'b', 'c', 'd', 'gone'].map((id) => [id, { of: id }]));
    expect(await other.readAnalyses(['b', 'gone'])).toEqual([['b', { of: 'b' }]]);
    await other.removeGames(['a', 'gone']);
    await other.replaceGame(game('b'));
    await other.reopenGame('c', 'x/c', {});
    expect([await one.readGameIds(), await one.readAnalyses()]).toEqual([['b', 'd'], [['d', { of: 'd' }]]]);
    await one.clearGames();
    expect(await one.readAnalyses()).toEqual([]);
  });
}

/** What a store that keeps cached values must do as well. */
export function keepsCaches(create) {
  test('a cached value comes with every game that has changed since', async () => {
    const open = create();
    const [one, other] = [await open(), await open()];
    await one.addGames(
      ['kept', 'renamed', 'replaced', 'updated', 'reopened', 'removed'].map((id) => game(id)),
    );
    const { revision, ...empty } = await one.readCached('key');
    expect(empty).toEqual({ value: undefined, changedIds: [] });

    await other.addGames([game('kept'), game('added')]);
    await one.writeCached('key', { games: 6 }, revision);
    await other.replaceSummary(game('renamed', 'Ann').summary);
    await other.replaceGame(game('replaced'));
    await other.updateGames([{ id: 'updated', fields: { version: 2 }, recording: {} }]);
    await other.reopenGame('reopened', 'x/reopened', {});
    await other.removeGames(['removed']);
    const cached = await one.readCached('key');
    expect([cached.value, cached.changedIds.sort()]).toEqual([
      { games: 6 },
      ['added', 'removed', 'renamed', 'reopened', 'replaced', 'updated'],
    ]);
    await one.writeCached('key', null, cached.revision);
    expect(await other.readCached('key')).toEqual({ value: null, changedIds: [], revision: cached.revision });
  });

  test('nothing that was derived from cleared games is kept, even if it is written late', async () => {
    const store = await create()();
    await store.addGames([game('a')]);
    const { revision } = await store.readCached('key');
    await store.writeCached('key', 'early', revision);
    await store.clearGames();
    await store.addGames([game('b')]);
    await store.writeCached('key', 'late', revision);
    expect((await store.readCached('key')).value).toBeUndefined();
  });
}
