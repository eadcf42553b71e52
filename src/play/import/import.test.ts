import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { replays } from '../../../tests/support/generators/random-games.js';
import { fileIn, importFolder } from '../../../tests/support/imports.js';
import { exportedText, finish, playerOn } from '../../../tests/support/player.js';
import { avf, evf, evfs, GAME, mbf, mvf, rawvf, rmv } from '../../../tests/support/replay-files.js';
import { makeDemine } from '../../formats/native/replay-file.js';
import { openInput } from '../../formats/open.js';
import { writeFile } from '../../formats/write.js';
import { dailyStanding } from '../history/daily.js';
import { makeHeading } from '../history/file/history-file.js';
import { History } from '../history/history.js';
import { listGames } from '../history/listing/listing.js';
import { MemoryStore } from '../store/memory-store.js';
import { identify } from './content-id.js';
import { importFiles } from './import.js';
import { listImports } from './past-imports.js';
import { scanFiles } from './scan.js';

const STATISTICS = 'Day,Month,Year,Hour,Min,Sec,mode,Time,BBBV,BBBVs\r\n3,2,2020,10,0,5,BEG,8.00,16,2.00\r\n';

const newHistory = () => new History(new MemoryStore());
const gamesOf = async (history) => (await listGames(history)).games;
const converted = (replay, target) => writeFile(replay, target).bytes;

/** The same game, with its last click that many hundredths of a second later. */
const slower = (hundredths, changes = {}) => ({
  events: GAME.events.with(-1, [1500 + 10 * hundredths, 'lr', 72, 40]),
  ...changes,
});

async function importedGame(content) {
  const history = newHistory();
  await importFolder(history, { game: content });
  return (await gamesOf(history))[0];
}

describe('a game is added once', () => {
  test('whatever its format, its name and its date', async () => {
    const history = newHistory();
    const copies = [
      avf(),
      avf({ player: 'Bo' }),
      rmv(),
      mvf(),
      evf(),
      rawvf(),
      evfs(evf(), evf({ version: 3 })),
    ];
    copies.push(...['rawvf', 'demine', 'link'].map((target) => converted(openInput(avf()), target)));
    expect(await importFolder(history, { ...copies })).toMatchObject({ added: 1, known: 10, unreadable: 0 });
    expect(await importFolder(history, { ...copies })).toMatchObject({ added: 0, known: 11 });
    expect(await gamesOf(history)).toMatchObject([
      { name: 'Ada', time: 1500, result: 'won', noFlags: false },
    ]);
  });

  test('and a game that differs in one time or one mine is another', async () => {
    const otherLayout = avf({
      rows: ['.....', '*....', '...*.'],
      events: [...GAME.events, [1600, 'lc', 8, 24], [1700, 'lr', 8, 24]],
    });
    expect(await importFolder(newHistory(), { ...[avf(), avf(slower(1)), otherLayout] })).toMatchObject({
      added: 3,
    });
  });

  test('under an id that later releases must give it too', async () => {
    expect((await importedGame(avf())).id).toBe('c-1kwxr45oebu0cz1o');
  });

  test('as any game keeps its id through every conversion', () => {
    fc.assert(
      fc.property(replays({ houseRules: false }), (replay) => {
        const copies = ['rawvf', 'demine', 'link'].map((target) => openInput(converted(replay, target)));
        for (const { recording } of copies)
          expect(identify(recording).id).toBe(identify(replay.recording).id);
      }),
    );
  });

  test('if it is a line of a history file with no id of its own', async () => {
    const lines = [0, 1, 1].map((delay) =>
      JSON.parse(Buffer.from(makeDemine(openInput(avf(slower(delay)))))),
    );
    const file =
      makeHeading(3) + lines.map((line) => `${JSON.stringify({ ...line, listed: false })}\n`).join('');
    const history = newHistory();
    expect(await importFolder(history, { file, copy: rmv() })).toMatchObject({ added: 2, known: 2 });
    expect(await gamesOf(history)).toMatchObject([{ listed: false }, { source: { program: 'Arbiter' } }]);
  });

  test('and goes through an export with its id and its source', async () => {
    const [here, there] = [newHistory(), newHistory()];
    await importFolder(here, { game: avf() }, { importedAt: 1 });
    await importFolder(there, { file: await exportedText({ history: here }) }, { importedAt: 1 });
    expect(await gamesOf(there)).toEqual(await gamesOf(here));
  });
});

describe.each(['rawvf', 'demine', 'link'])("a game of Demine's that comes back as %s", (target) => {
  async function played(result) {
    const setup = await playerOn();
    const { id } = (await finish(setup, result)).summary;
    const replay = converted(await setup.history.replay(id), target);
    return { id, history: setup.history, replay, backup: await exportedText(setup.player) };
  }

  test.each(['won', 'lost'])('is known where it was %s', async (result) => {
    const { history, replay } = await played(result);
    expect(await importFolder(history, { replay })).toMatchObject({ added: 0, known: 1 });
  });

  test('gives way to the original, in either order and in one import or two', async () => {
    const { id, replay, backup } = await played('won');
    for (const imports of [
      [{ replay, backup }],
      [{ backup, replay }],
      [{ replay }, { backup }, { replay }],
    ]) {
      const history = newHistory();
      let added = 0;
      for (const files of imports) added += (await importFolder(history, files)).added;
      const games = await gamesOf(history);
      expect([added, games.map((game) => [game.id, game.source])]).toEqual([1, [[id, undefined]]]);
    }
  });
});

test('a replay of a daily board keeps no streak', async () => {
  const replay = openInput(avf());
  const daily = { ...replay, recording: { ...replay.recording, id: 'daily', origin: 'daily', day: 20_000 } };
  const game = await importedGame(makeDemine(daily));
  expect([game.unranked.includes('daily'), dailyStanding([game], 20_000).streak]).toEqual([true, 0]);
});

test.each([
  ['AVF', avf(), { program: 'Arbiter', dateIsLocal: true }],
  ["FreeSweeper's AVF", avf({ version: 0 }), { program: 'FreeSweeper', dateIsLocal: true }],
  ['RMV', rmv(), { program: 'Viennasweeper' }],
  ['RMV in UPK', rmv({ mode: 1 }), { program: 'Viennasweeper', knownLayout: true }],
  ['RMV with cheats', rmv({ mode: 2 }), { program: 'Viennasweeper', helped: true }],
  ['MVF', mvf(), { program: 'Clone', dateIsLocal: true }],
  ['MVF in UPK', mvf({ mode: 3 }), { program: 'Clone', dateIsLocal: true, knownLayout: true }],
  ['MVF with cheats', mvf({ mode: 4 }), { program: 'Clone', dateIsLocal: true, helped: true }],
  ['an altered MVF', mvf({ year: 8 }), { program: 'Clone', dateIsLocal: true, knownLayout: true }],
  ['EVF', evf(), { program: 'Test' }],
  ['EVF in UPK', evf({ mode: 1, summary: 0x80 }), { program: 'Test', knownLayout: true }],
  ['EVF that is not fair', evf({ summary: 0x80 }), { program: 'Test', helped: true }],
  ['EVF that is not official', evf({ summary: 0xa0 }), { program: 'Test', helped: true }],
  ['EVF whose guesses are safe', evf({ mode: 8, summary: 0xa0 }), { program: 'Test', helped: true }],
  ['EVF with an opening', evf({ mode: 4, summary: 0xa0 }), { program: 'Test' }, 'modern'],
  ['EVF with no guesses', evf({ mode: 5, summary: 0xa0 }), { program: 'Test' }, 'no-guess'],
  ['RAWVF', rawvf({ header: 'Program: Minesweeper X 1.15' }), { program: 'Minesweeper X' }],
  ['RAWVF with an odd program', rawvf({ header: 'Program: \x1b\u2028' }), { program: 'RAWVF' }],
  ['RAWVF in UPK', rawvf({ header: 'Mode: UPK' }), { program: 'RAWVF', knownLayout: true }],
  ['RAWVF with luck', rawvf({ header: 'Mode: lucky' }), { program: 'RAWVF', helped: true }],
  ['RAWVF with no guesses', rawvf({ header: 'Mode: NG' }), { program: 'RAWVF' }, 'no-guess'],
])('%s has its source, and no conversion makes it fairer', async (_, file, source, mode = 'classic') => {
  const game = await importedGame(file);
  expect([game.source, game.mode]).toEqual([source, mode]);
  const isFair = ({ unranked }) => unranked.every((reason) => reason === 'custom');
  expect(isFair(game)).toBe(!source.knownLayout && !source.helped);

  const history = newHistory();
  await importFolder(history, { file });
  for (const replay of [openInput(file), await history.replay(game.id)])
    for (const target of ['rawvf', 'demine', 'link'])
      expect(isFair(await importedGame(converted(replay, target)))).toBe(isFair(game));
});

describe('a folder of all sorts', () => {
  const folder = {
    'a.avf': avf(),
    'no extension': rmv(slower(1, { player: 'ada' })),
    'b.evf': evf(slower(2, { player: 'Bo' })),
    'long name.rmv': rmv(slower(3, { player: `\x1b${'长'.repeat(40)}` })),
    'cut.evfs': evfs(evf(slower(4)), evf(slower(5))).subarray(0, -20),
    'links.txt': Buffer.concat([6, 7].map((delay) => converted(openInput(avf(slower(delay))), 'link'))),
    'unfinished.avf': avf({ events: GAME.events.slice(0, 5) }),
    'board.mbf': mbf(),
    'cascade.evf': evf({ mode: 11 }),
    'future.rmv': rmv({ version: 3 }),
    'cut.avf': avf().subarray(0, 60),
    'empty.rmv': '',
    'old.rar': 'Rar!',
    'stats_csv.csv': STATISTICS,
    diagnostics: '23:07:36:694 begin\r\n',
    'icon.ico': Buffer.from([0, 0, 1, 1, 0, 0, 16, 16, 0, 0]),
  };
  const unplugged = {
    path: 'gone.avf',
    inFolder: true,
    size: 9,
    read: () => Promise.reject(new Error('gone')),
  };
  const files = [unplugged, ...Object.entries(folder).map(([path, content]) => fileIn(path, content))];
  const leftOut = {
    skippedBecause: { otherPlayer: 0, unfinished: 1, noMoves: 1, unsupported: 1, newer: 1 },
    skipped: 4,
    unreadable: 5,
    failures: ['gone.avf', 'cut.evfs', 'cut.avf', 'empty.rmv', 'old.rar'].map((path) => ({ path })),
    sideFiles: 3,
    statisticsFiles: ['stats_csv.csv'],
  };

  test('is scanned for its names', async () => {
    const players = [
      { name: 'Ada', games: 5, spellings: [{ games: 4 }, { name: 'ada' }] },
      { name: 'Bo', games: 1 },
      { name: '长'.repeat(32), games: 1 },
    ];
    expect(await scanFiles(files)).toMatchObject({ replays: 7, players, ...leftOut });
  });

  test('gives every game that it holds', async () => {
    const progress = [];
    const report = await importFiles(newHistory(), files, {
      importedAt: 1,
      onProgress: (now) => progress.push(now),
    });
    expect(report).toMatchObject({ added: 7, known: 0, cancelled: false, ...leftOut });
    const fractions = progress.map(({ fraction }) => fraction);
    expect(fractions).toEqual(fractions.toSorted((a, b) => a - b));
    expect([fractions.at(-1) > 0.9, progress.at(-1).games]).toEqual([true, 7]);
  });

  test("gives one player's games", async () => {
    const report = await importFolder(newHistory(), folder, { keepsPlayer: (name) => name === 'Bo' });
    expect(report).toMatchObject({ added: 1, skippedBecause: { otherPlayer: 6 } });
  });

  test('keeps the games before a cancellation', async () => {
    const [history, signal] = [newHistory(), { aborted: false }];
    const onProgress = ({ games }) => Object.assign(signal, { aborted: games === 2 });
    expect(await importFolder(history, folder, { signal, onProgress })).toMatchObject({
      added: 2,
      cancelled: true,
    });
    expect(await gamesOf(history)).toHaveLength(2);
  });
});

test.each([
  ['stats_csv.csv', STATISTICS, /Arbiter's statistics file.*\.avf/],
  ['saved again.csv', `\ufeff${STATISTICS.replace(/\w+/g, '"$&"').replaceAll(',', ';')}`, /Arbiter/],
  ['notes.txt', 'hello', /not a history file/],
  ['cut.avf', avf().subarray(0, 60), /cut short/],
])('%s, chosen alone, is refused', async (path, content, message) => {
  const files = [fileIn(path, content, { inFolder: false })];
  await expect(scanFiles(files)).rejects.toThrow(message);
  await expect(importFiles(newHistory(), files, { importedAt: 1 })).rejects.toThrow(message);
});

test('a store that fails ends the import, and is not taken for a bad file', async () => {
  const history = newHistory();
  vi.spyOn(history.store, 'addGames').mockRejectedValue(new Error('full'));
  await expect(importFolder(history, { a: avf(), b: avf(slower(1)) })).rejects.toThrow('full');
});

test('a replay repairs its damaged game, which stays in its import', async () => {
  const history = newHistory();
  await importFolder(history, { game: avf() });
  const [summary] = await gamesOf(history);
  await history.store.replaceGame({ summary, recording: null });
  expect(await importFolder(history, { game: avf() })).toMatchObject({ added: 0, repaired: 1 });
  expect((await history.game(summary.id)).summary).toEqual(summary);
});

test('each import is listed with the games that it added, and can be removed', async () => {
  const setup = await playerOn();
  const { history } = setup;
  await finish(setup);
  await importFolder(history, { ...[rawvf(), rmv(slower(1)), rmv(slower(2))] }, { importedAt: 1 });
  await importFolder(history, { ...[avf(), avf(slower(3))] }, { importedAt: 2 });
  const imports = listImports(await gamesOf(history));
  expect(imports).toMatchObject([
    { importedAt: 2, ids: { length: 1 }, programs: ['Arbiter'] },
    {
      importedAt: 1,
      ids: { length: 3 },
      programs: ['Viennasweeper', 'RAWVF'],
      dates: { first: 1.7e12, last: 1.7e12 },
    },
  ]);
  await history.remove(imports[1].ids);
  expect([(await gamesOf(history)).length, listImports(await gamesOf(history))]).toEqual([2, [imports[0]]]);
});

test.each([
  ['first', (copies) => copies],
  ['last', (copies) => copies.toReversed()],
])('a game sets no best if the copy that says that its board was known comes %s', async (_, order) => {
  const history = newHistory();
  const copies = order([rmv({ mode: 1, player: '' }), rmv()]);
  expect(await importFolder(history, { ...copies })).toMatchObject({ added: 1, known: 1, repaired: 0 });
  expect((await gamesOf(history))[0].unranked).toContain('chosen');
});

test('a series that is cut short gives its whole games, even if it was chosen alone', async () => {
  const series = evfs(evf(), evf(slower(1)), evf(slower(2))).subarray(0, -20);
  const report = await importFiles(newHistory(), [fileIn('a.evfs', series, { inFolder: false })], {
    importedAt: 1,
  });
  expect(report).toMatchObject({ added: 2, unreadable: 1 });
  expect(report.failures[0].reason.english).toMatch(/^The EVFS file is damaged/);
});

test('a summary that an import rebuilds keeps what is left of it', async () => {
  const history = newHistory();
  await importFolder(history, { game: avf() });
  const [game] = await gamesOf(history);
  await history.store.replaceSummary({ ...game, time: -1, listed: false });
  expect(await importFolder(history, { other: avf(slower(1)) })).toMatchObject({ added: 1, repaired: 1 });
  expect(await history.summary(game.id)).toEqual({ ...game, listed: false });
});

test.each([
  [{}, { mode: 'modern', unranked: ['custom'] }],
  [{ threeBVRange: { min: 1, max: 9 } }, { unranked: ['custom', 'chosen'] }],
])('a modern game with %j gains no rank by going through RAWVF', async (changes, expected) => {
  const replay = openInput(avf());
  const recording = { ...replay.recording, mode: 'modern', origin: 'dealt', ...changes };
  expect(await importedGame(converted({ ...replay, recording }, 'rawvf'))).toMatchObject(expected);
});

test('a level that the first click won sets no best', async () => {
  const rows = [...Array(6).fill('........'), '**......', '********'];
  expect(await importedGame(avf({ rows, events: GAME.events.slice(0, 2) }))).toMatchObject({
    result: 'won',
    unranked: ['one-click'],
  });
});
