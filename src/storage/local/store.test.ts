import { copyFileSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { picture } from '../../../tests/support/boards.js';
import { playerOn } from '../../../tests/support/player.js';
import { scratch } from '../../../tests/terminal/command.js';
import { listGames } from '../../play/history/listing.js';
import { keepsTheContract } from '../../play/store/store.contract.js';
import { SqliteDatabase } from '../sqlite/database.js';
import { databaseIn, openStore } from './open.js';

function connect(folder) {
  const store = openStore(folder);
  onTestFinished(() => store.close());
  return store;
}

keepsTheContract(() => {
  const folder = scratch();
  return () => connect(folder);
});

function frozen() {
  const folder = scratch();
  copyFileSync('tests/frozen/terminal-1.db', databaseIn(folder));
  return folder;
}

test('a database of version 1 opens whole', async () => {
  const { player } = await playerOn(connect(frozen()));
  expect(await player.controller.resume()).toBe(true);
  expect(picture(player.controller.session.game)).toEqual(['1F##', '12##', '####']);
  expect(player.settings.value).toMatchObject({ questionMarks: true });
  expect(await listGames(player.history)).toMatchObject({ games: [{ name: '李雷' }, {}, {}], damaged: 0 });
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
