import { copyFileSync, statSync } from 'node:fs';
import { expect, onTestFinished, test, vi } from 'vitest';
import { picture } from '../../../tests/support/boards.js';
import { playerOn } from '../../../tests/support/player.js';
import { scratch } from '../../../tests/terminal/command.js';
import { listsFromASnapshot } from '../../play/history/listing/listing.contract.js';
import { listGames } from '../../play/history/listing/listing.js';
import { upgradesVersion1 } from '../../play/history/upgrade.contract.js';
import { keepsCaches, keepsTheContract } from '../../play/store/store.contract.js';
import { SqliteDatabase } from '../sqlite/database.js';
import { databaseIn, openStore } from './open.js';

function connect(folder) {
  const store = openStore(folder);
  onTestFinished(() => store.close());
  return store;
}

function create() {
  const folder = scratch();
  return () => connect(folder);
}

keepsTheContract(create);
keepsCaches(create);
listsFromASnapshot(create);
upgradesVersion1(() => connect(frozen()));

test.each([
  [{ index: 'board', prefix: [9, 9, 10, 'classic', 'won', []] }],
  [{ index: 'board', prefix: [9, 9, 10] }],
  [{ index: 'date', descending: true }],
  [{ index: 'day', descending: true }],
])('the scan %j goes by its index, and sorts nothing', async (scan) => {
  const store = connect(scratch());
  const rows = vi.spyOn(SqliteDatabase.prototype, 'rows');
  onTestFinished(() => rows.mockRestore());
  await store.scanSummaries(scan, () => true);
  const [query, ...values] = rows.mock.calls[0];
  const plan = rows.mock.contexts[0].rows(`EXPLAIN QUERY PLAN ${query}`, ...values);
  expect(plan.map((step) => step.at(-1))).toEqual([
    expect.stringMatching(`^SEARCH .* INDEX by_${scan.index}`),
  ]);
});

test('the file shrinks when most of its games are deleted', async () => {
  const folder = scratch();
  const store = openStore(folder);
  const ids = Array.from({ length: 40 }, (_, at) => `game-${at}`);
  await store.addGames(ids.map((id) => ({ summary: { id }, recording: 'x'.repeat(1e5) })));
  await store.removeGames(ids.slice(1));
  store.close();
  expect(statSync(databaseIn(folder)).size).toBeLessThan(3e5);
});

function frozen(version = 1) {
  const folder = scratch();
  copyFileSync(`tests/frozen/terminal-${version}.db`, databaseIn(folder));
  return folder;
}

test('a database of version 1 opens whole', async () => {
  const { player } = await playerOn(connect(frozen()));
  expect(await player.controller.resume()).toBe(true);
  expect(picture(player.controller.session.game)).toEqual(['1F##', '12##', '####']);
  expect(player.settings.value).toMatchObject({ questionMarks: true });
  expect(await listGames(player.history)).toMatchObject({ games: [{ name: '李雷' }, {}, {}], damaged: 0 });
});

test('a database of version 2 opens whole', async () => {
  const { player } = await playerOn(connect(frozen(2)));
  expect(await player.controller.resume()).toBe(true);
  const { games } = await listGames(player.history);
  expect(games).toMatchObject([{ source: { program: 'Arbiter' } }, { name: '李雷', noFlags: true }, {}, {}]);
  for (const { id } of games) expect((await player.history.game(id)).recording.events).not.toEqual([]);
});

test('a row that is not JSON, or not even text, costs only itself', async () => {
  const folder = frozen();
  new SqliteDatabase(databaseIn(folder)).script(`
    UPDATE summaries SET summary = CAST(x'7bff' AS TEXT) WHERE rowid = 2;
    UPDATE journals SET entry = '{' WHERE position = 1;
    INSERT INTO settings VALUES ('sound', '{');`);
  const { player } = await playerOn(connect(folder));
  expect([
    await player.controller.resume(),
    [...player.warnings.all],
    player.settings.value.questionMarks,
  ]).toEqual([false, ['damaged-game'], true]);
  expect(await listGames(player.history)).toMatchObject({ games: [{ name: '李雷' }, {}], damaged: 1 });
});
