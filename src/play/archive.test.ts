import { readFileSync } from 'node:fs';
import { beforeAll, expect, test } from 'vitest';
import { finish, playerOn } from '../../tests/boards.js';
import { decodeText } from '../formats/text.js';
import { exportHistory, importHistory } from './archive.js';

let games = [];
let file = '';

beforeAll(async () => {
  const seat = await playerOn();
  for (const result of ['lost', 'won', 'won']) {
    seat.player.newGame();
    await finish(seat, result);
  }
  seat.player.sign('李雷 "<b>"');
  await seat.player.settled();
  const lines = [];
  await exportHistory(seat.player.records, (line) => lines.push(line));
  file = lines.join('');
  ({ games } = await seat.player.records.history());
});

/** In pieces so small that they split characters and line ends. */
async function importInto({ player }, content, size = content.length) {
  const bytes = Buffer.from(content);
  async function* pieces() {
    for (let at = 0; at < bytes.length; at += 7) yield bytes.subarray(at, at + 7);
  }
  return importHistory(player.records, { size, text: decodeText(pieces()) });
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
  const seat = await playerOn();
  expect(await importInto(seat, save(file))).toMatchObject({ added: 3, damaged: 0 });
  expect(await importInto(seat, file)).toMatchObject({ added: 0, known: 3 });
  expect((await seat.player.records.history()).games).toEqual(games);
});

test('bad lines are counted and placed, and the rest are added', async () => {
  const [heading, first, second, third] = file.split('\n');
  const unfinished = second.replace(/"events":"[^"]*"/, '"events":""');
  const lines = [
    heading,
    '',
    first.slice(0, 80),
    'null',
    unfinished,
    first.replace('"version":1', '"version":9'),
    third,
  ];
  const report = await importInto(await playerOn(), lines.join('\r\n'));
  expect(report).toEqual({ added: 1, known: 0, newer: 1, damaged: 3, firstDamagedLine: 3 });
});

test.each([
  ['unknown-format', '', 0],
  ['unknown-format', 'name,time\nAnn,3', 15],
  ['newer-version', '{"format":"demine-history","version":2}', 39],
  ['too-large', '{"format":"demine-history","version":1}', 513 * 2 ** 20],
])('%s: %j', async (code, content, size) => {
  await expect(importInto(await playerOn(), content, size)).rejects.toMatchObject({ code });
});

test('a foreign file without line ends is refused from its first piece', async () => {
  const { player } = await playerOn();
  async function* text() {
    yield 'x'.repeat(5000);
    throw new Error('It read on.');
  }
  await expect(importHistory(player.records, { size: 1e8, text: text() })).rejects.toMatchObject({
    code: 'unknown-format',
  });
});

test('an export of version 1 opens whole', async () => {
  const seat = await playerOn();
  await importInto(seat, readFileSync('tests/frozen/history-1.jsonl'));
  expect((await seat.player.records.history()).games).toMatchObject([
    { result: 'won', time: 1534, threeBV: 2, clicks: 2, unranked: [], name: '李雷' },
    { result: 'lost', time: 49, solved: 1, clicks: 3, unranked: ['retried', 'paused'] },
    { result: 'gave-up', time: 145, mode: 'classic', unranked: ['house-rules'] },
  ]);
});
