import { readFileSync } from 'node:fs';
import { beforeAll, expect, test } from 'vitest';
import { importHistory } from '../../../../tests/support/imports.js';
import { exportedText, finish, playerOn } from '../../../../tests/support/player.js';
import { UnreadableStore } from '../../store/memory-store.js';
import { listGames } from '../listing/listing.js';
import { prepareExport, readNothing } from './export.js';
import { MAX_SKIPPED_LINES, makeHeading } from './history-file.js';

let games = [];
let file = '';

beforeAll(async () => {
  const setup = await playerOn();
  for (const result of ['lost', 'won', 'won']) {
    setup.controller.newGame();
    await finish(setup, result);
  }
  setup.controller.outcome.acceptWithName('李雷 "<b>"');
  await setup.player.settled();
  file = await exportedText(setup.player);
  ({ games } = await listGames(setup.history));
});

/** In pieces so small that they split characters and line ends. */
async function importInto({ player }, content) {
  const bytes = Buffer.from(content);
  async function* pieces() {
    for (let at = 0; at < bytes.length; at += 7) yield bytes.subarray(at, at + 7);
  }
  return importHistory(player.history, pieces());
}

const utf16 = (text) => Buffer.from(`\ufeff${text}`, 'utf16le');

test.each([
  ['as exported', (text) => text],
  ['with a byte order mark and CRLF', (text) => `\ufeff${text.replaceAll('\n', '\r\n')}`],
  ['with CR alone', (text) => text.replaceAll('\n', '\r')],
  ['with blank lines and no last line end', (text) => `\n${text.replaceAll('\n', ' \n\n')}`.trimEnd()],
  ['as UTF-16', utf16],
  ['as big-endian UTF-16', (text) => utf16(text).swap16()],
  ['joined to itself', (text) => text + text],
])('a file %s gives the same history, and a second import adds nothing', async (_, save) => {
  const setup = await playerOn();
  expect(await importInto(setup, save(file))).toMatchObject({ added: 3, damaged: 0, missing: 0 });
  expect(await importInto(setup, file)).toMatchObject({ added: 0, known: 3 });
  expect((await listGames(setup.history)).games).toMatchObject(games);
});

test('bad lines are counted and placed, and the rest are added', async () => {
  const [heading, first, second, third] = file.split('\n');
  const unfinished = second.replace(/"packedEvents":\["[^"]*"\]/, '"packedEvents":[]');
  const lines = [
    heading,
    '',
    first.slice(0, 80),
    'null',
    unfinished,
    first.replace('"version":2', '"version":9'),
    third,
  ];
  const report = await importInto(await playerOn(), lines.join('\r\n'));
  expect(report).toMatchObject({
    added: 1,
    known: 0,
    repaired: 0,
    newer: 1,
    damaged: 3,
    firstDamagedLine: 3,
    missing: 0,
  });
});

test.each([
  ['unknown-format', ''],
  ['unknown-format', 'name,time\nAnn,3'],
  ['newer-version', '{"format":"demine-history","version":3}'],
])('%s: %j', async (code, content) => {
  await expect(importInto(await playerOn(), content)).rejects.toMatchObject({ code });
});

test('a foreign file without an end is refused', async () => {
  const { player } = await playerOn();
  function* text() {
    for (;;) yield 'x'.repeat(2 ** 20);
  }
  await expect(importHistory(player.history, text())).rejects.toMatchObject({ code: 'too-large' });
});

test('wherever an export is cut, the games that are not whole are counted as missing', async () => {
  for (let length = file.indexOf('\n'); length < file.length - 1; length += 37) {
    const { player } = await playerOn();
    const { added, missing } = await importHistory(player.history, [file.slice(0, length)]);
    expect([added + missing, missing > 0]).toEqual([3, true]);
  }
  const spoiled = file.replace(/"packedEvents":\["(?!.*\n.)/, '$&?');
  expect(await importInto(await playerOn(), spoiled)).toMatchObject({ firstDamagedLine: 4, missing: 0 });
  const cut = file.split('\n').slice(0, 2).join('\n');
  expect(await importInto(await playerOn(), `${cut}\n${file}`)).toMatchObject({ added: 3, missing: 2 });
});

test('a file has no limit of size', async () => {
  const blanks = `${' '.repeat(2 ** 20)}\n`;
  const { player } = await playerOn();
  const pieces = [file.slice(0, file.indexOf('\n') + 1), ...Array(520).fill(blanks), file];
  expect(await importHistory(player.history, pieces)).toMatchObject({ added: 3 });
});

/** A line of version 1, whose events are text, with more text before them. */
const withEvents = (text) =>
  readFileSync('tests/frozen/history-1.jsonl', 'utf8')
    .split('\n')[1]
    .replace('"events":"', `"events":"${text}`);

test.each([
  ['five million events', () => withEvents('0 mt;'.repeat(5e6))],
  ['ten million empty arrays', () => `{"recording":[${'[],'.repeat(1e7)}[]]}`],
  ['30 MB of blanks', () => withEvents(' '.repeat(3e7))],
])('a line of %s is skipped', async (_, line) => {
  const { player } = await playerOn();
  expect(await importHistory(player.history, [file, line()])).toMatchObject({ added: 3, damaged: 1 });
});

test.each(['x\n', '\n', makeHeading(0)])(
  'a file of %j is given up, and the games before it are kept',
  async (line) => {
    const { player } = await playerOn();
    const pieces = [file, line.repeat(MAX_SKIPPED_LINES + 1)];
    await expect(importHistory(player.history, pieces)).rejects.toMatchObject({ code: 'too-large' });
    expect((await listGames(player.history)).games).toMatchObject(games);
  },
);

test('an export rescues a game from its recording, and an import repairs either half', async () => {
  const setup = await playerOn();
  const { player, store } = setup;
  await importInto(setup, file);
  const [first, , named] = games;
  await store.replaceGame({ summary: first, recording: null });
  await store.replaceSummary({ id: named.id });

  const rescue = await prepareExport(player.history);
  expect(rescue.report).toMatchObject({ exported: 2, damaged: 1 });
  expect(await rescue.supersedes([file])).toBe(false);
  expect(await importInto(setup, await exportedText(player))).toMatchObject({ repaired: 1, known: 1 });
  const namedOnly = file.split('\n').toSpliced(1, 2).join('\n');
  expect(await (await prepareExport(player.history)).supersedes([namedOnly])).toBe(false);
  expect(await importInto(setup, file)).toMatchObject({ added: 0, repaired: 2, known: 1 });
  expect(await (await prepareExport(player.history)).supersedes([namedOnly])).toBe(true);
  const parsed = (text) => text.trim().split('\n').map(JSON.parse);
  expect(parsed(await exportedText(player))).toEqual(parsed(file));
});

test('a store that cannot be read is not an empty one', async () => {
  const setup = await playerOn(new UnreadableStore());
  expect(readNothing((await prepareExport(setup.history)).report)).toBe(true);
  await expect(importInto(setup, file)).rejects.toThrow();
  await finish(setup);
  expect((await prepareExport(setup.history)).report).toMatchObject({ exported: 1, unreadable: true });
});

test.each(['history-1', 'history-1-counted', 'history-2'])('the export %s opens whole', async (name) => {
  const setup = await playerOn();
  await importInto(setup, readFileSync(`tests/frozen/${name}.jsonl`));
  expect((await listGames(setup.history)).games).toMatchObject([
    { result: 'won', time: 1534, threeBV: 2, clicks: 2, unranked: [], name: '李雷' },
    { result: 'lost', time: 49, solved: 1, clicks: 3, unranked: ['retried', 'paused'] },
    { result: 'gave-up', time: 145, mode: 'classic', unranked: ['house-rules'] },
  ]);
});

test('an export keeps the program that an imported game came from', async () => {
  const setup = await playerOn();
  await importInto(setup, readFileSync('tests/frozen/history-2-imported.jsonl'));
  expect((await listGames(setup.history)).games).toMatchObject([
    { time: 1500, name: 'Ada', noFlags: false, source: { program: 'Arbiter', dateIsLocal: true } },
  ]);
});
