import fc from 'fast-check';
import { Zip, ZipDeflate, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { fileIn, importFolder, importHistory } from '../../../tests/support/imports.js';
import { exportedText } from '../../../tests/support/player.js';
import { avf, bytesOf, GAME, rmv } from '../../../tests/support/replay-files.js';
import { wordReason } from '../../engine/errors/reason.js';
import { History } from '../history/history.js';
import { MemoryStore } from '../store/memory-store.js';
import { scanFiles } from './scan.js';

const newHistory = () => new History(new MemoryStore());
const game = (hundredths) => avf({ events: GAME.events.with(-1, [1500 + 10 * hundredths, 'lr', 72, 40]) });
const zip = (files, options) => Buffer.from(zipSync(files, { mtime: 1.7e12, ...options }));
const importZip = (bytes) => importFolder(newHistory(), { 'a.zip': bytes });
const failuresOf = ({ failures }) => failures.map(({ path, reason }) => `${path}: ${wordReason(reason)}`);

/** Where the directory's record of the first file starts. */
const firstRecord = (bytes) => bytes.indexOf('PK\x01\x02');

test.each([0, 6])(
  'a zip file packed at level %i gives its replays, histories and zip files',
  async (level) => {
    const source = newHistory();
    await importFolder(source, { game: game(3) });
    const files = {
      录像: { 'a.avf': game(0), 'copy.rmv': rmv(), 'notes.txt': bytesOf('hello'), '.DS_Store': game(8) },
      '.Trash': { 'deleted.avf': game(9) },
      __MACOSX: { 录像: { '._a.avf': bytesOf(0, 5, 22, 7) } },
      'older.ZIP': zip({ 'b.avf': game(1) }),
      'report.docx': zip({ 'c.avf': game(2) }),
      'backup.jsonl': bytesOf(await exportedText({ history: source })),
    };
    expect(await importZip(zip(files, { level }))).toMatchObject({
      added: 3,
      known: 1,
      sideFiles: 2,
      unreadable: 0,
    });
  },
);

test('a zip file that was written as a stream is read, also from a pipe', async () => {
  const pieces = [];
  const stream = new Zip((_, piece) => pieces.push(piece));
  for (const at of [0, 1]) {
    const entry = new ZipDeflate(`${at}.avf`);
    stream.add(entry);
    entry.push(game(at), true);
  }
  stream.end();
  expect(await importHistory(newHistory(), pieces)).toMatchObject({ added: 2 });
});

test('sizes and offsets in Zip64 fields are read', async () => {
  const u64 = (...values) => Buffer.from(BigUint64Array.from(values, BigInt).buffer);
  const content = game(0);
  const small = zip(
    { 'a.avf': [content, { extra: { 2: u64(content.length, content.length, 0) } }] },
    { level: 0 },
  );
  const [record, end] = [firstRecord(small), small.length - 22];
  // fflate refuses to write a Zip64 field, so it was given another number.
  small.writeUInt16LE(1, record + 46 + 'a.avf'.length);
  for (const field of [20, 24, 42]) small.writeUInt32LE(0xffffffff, record + field);
  const end64 = bytesOf('PK\x06\x06', u64(44), Buffer.alloc(12), u64(1, 1, end - record, record));
  const locator = bytesOf('PK\x06\x07', Buffer.alloc(4), u64(end), 1, 0, 0, 0);
  const large = bytesOf(small.subarray(0, end), end64, locator, small.subarray(end).fill(255, 8, 20));
  expect(await importZip(large)).toMatchObject({ added: 1, unreadable: 0 });
});

test('a name from Chinese Windows is read', async () => {
  const bytes = zip({ 'XXXX\\cut.avf': game(0).subarray(0, 60) });
  bytes.set([0xc2, 0xbc, 0xcf, 0xf1], bytes.lastIndexOf('XXXX'));
  expect((await importZip(bytes)).failures).toMatchObject([{ path: 'a.zip/录像/cut.avf' }]);
});

test.each([
  ['encrypted', (bytes) => bytes.writeUInt16LE(1, firstRecord(bytes) + 8)],
  ['method 14', (bytes) => bytes.writeUInt16LE(14, firstRecord(bytes) + 10)],
  // One event's time changes, so only the checksum can tell.
  ['damaged', (bytes) => bytes[bytes.indexOf(']\t\t\t') + 24]++],
  ['damaged', (bytes) => bytes.writeUInt32LE(10, firstRecord(bytes) + 24)],
  ['damaged', (bytes) => bytes.writeUInt32LE(1e9, firstRecord(bytes) + 20)],
])('an entry that is refused as %s stops no other', async (message, spoil) => {
  const bytes = zip({ 'bad.avf': game(0), 'good.avf': game(1) }, { level: 0 });
  spoil(bytes);
  const report = await importZip(bytes);
  expect([report.added, failuresOf(report)]).toEqual([
    1,
    [expect.stringMatching(`^a.zip/bad.avf: .*${message}`)],
  ]);
});

test('what would unpack to too much is refused', async () => {
  const nested = [1, 2, 3].reduce((inner) => zip({ 'in.zip': inner }), zip({ 'a.avf': game(0) }));
  expect(failuresOf(await importZip(nested))).toEqual([expect.stringContaining('too many others')]);
  const huge = zip({ 'huge.avf': new Uint8Array(33 * 2 ** 20) }, { level: 1 });
  expect(failuresOf(await importZip(huge))).toEqual([expect.stringContaining('limit of 32 MB')]);
});

test('a zip file that is cut short is one unreadable file', async () => {
  const report = await importZip(zip({ 'a.avf': game(0) }).subarray(0, -30));
  expect(failuresOf(report)).toEqual([
    expect.stringContaining('a.zip: The zip file is damaged or cut short'),
  ]);
});

test('a changed byte never stops a scan, or changes a game', async () => {
  const whole = zip({ 'a.avf': game(0), 'b.avf': game(1) });
  await fc.assert(
    fc.asyncProperty(fc.nat(whole.length - 1), fc.nat(255), async (at, byte) => {
      const { players } = await scanFiles([fileIn('a.zip', Uint8Array.from(whole).with(at, byte))]);
      expect(players.filter(({ name }) => name !== 'Ada')).toEqual([]);
    }),
    { numRuns: 300 },
  );
});

test('a fault that every file of a zip file has is counted for each, and named once', async () => {
  const report = await importZip(zip({ 'a.avf': game(0).subarray(0, 60), 'b.avf': game(1).subarray(0, 60) }));
  expect(report).toMatchObject({ unreadable: 2, failures: [{ path: 'a.zip/a.avf' }] });
});
