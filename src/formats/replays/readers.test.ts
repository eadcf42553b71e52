import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { drawn } from '../../../tests/support/boards.js';
import {
  avf,
  BEGINNER,
  bytesOf,
  evf,
  GAME,
  mbf,
  mvf,
  REPLAYS,
  rawvf,
  rmv,
  tatham,
} from '../../../tests/support/replay-files.js';
import { Playback } from '../../replay/playback.js';
import { makeMbf } from '../boards/mbf.js';
import { openInput } from '../open.js';
import { writeFile } from '../write.js';
import { decodeName } from './player-name.js';

const recordingOf = (bytes) => openInput(bytes).recording;
const eventsOf = (bytes) => recordingOf(bytes).events.map(({ time, kind, x, y }) => [time, kind, x, y]);
const buttons = (events) => events.filter(([, kind]) => kind !== 'mv');
const at = (x, y, kinds) => kinds.split(' ').map((kind) => [0, kind, x, y]);
const kindsOf = (bytes) =>
  recordingOf(bytes)
    .events.map(({ kind }) => kind)
    .join(' ');

describe.each(REPLAYS)('%s', (name, format, version, build) => {
  const rows = /MVF 0\.(96|7)/.test(name) ? BEGINNER : GAME.rows;

  test('gives its board, player and events', () => {
    const opened = openInput(build({}));
    expect(opened).toMatchObject({
      kind: 'replay',
      format,
      version,
      player: name === 'MVF 0.75' ? '' : 'Ada',
    });
    expect(opened.recording).toMatchObject({
      ...drawn(...rows),
      origin: 'imported',
      chording: 'buttons',
      start: 3,
    });
    expect(buttons(eventsOf(build({})))).toEqual(buttons(GAME.events));
  });

  test('keeps the middle button, and long times', () => {
    const events = [...at(56, 8, 'lc lr'), [60_000, 'mc', 300, 260], [120_990, 'mr', 300, 260]];
    expect(buttons(eventsOf(build({ events })))).toEqual(events);
  });

  test('tells whether question marks are on, if it can', () => {
    expect([true, false].map((marks) => recordingOf(build({ marks })).questionMarks)).toEqual([
      !/EVF [012]/.test(name),
      false,
    ]);
  });
});

test.each([
  ['AVF', avf(), '2025-09-03T17:00:08'],
  ['RMV', rmv(), '2023-11-14T22:13:20Z'],
  ['MVF', mvf(), '2007-02-17T22:59:34'],
  ['EVF 3', evf({ version: 3 }), '2023-11-14T22:13:20Z'],
  ['EVF 4', evf(), '2023-11-14T22:13:20Z'],
  ...[
    ['2021-10-16T16:06:24+08:00', '2021-10-16T08:06:24Z'],
    ['2021-10-16 16:06:24.5 -0330', '2021-10-16T19:36:24Z'],
    ['2021-10-16T16:06:24.000Z', '2021-10-16T16:06:24Z'],
    ['2021-10-16T16:06:24', '2021-10-16T16:06:24'],
    ['5.6.2021.11:10:39:6659', '2021-06-05T11:10:39'],
    ['31.12.2017 20:39', '2017-12-31T20:39:00'],
    ['31-12-2017', '2017-12-31T00:00:00'],
    ['1700000000', '2023-11-14T22:13:20Z'],
    ['last week', '1970-01-01T00:00:00Z'],
  ].map(([stamp, date]) => [`RAWVF stamped ${stamp}`, rawvf({ header: `Timestamp: ${stamp}` }), date]),
])('the date of %s, with or without a zone, survives conversion', (_, bytes, date) => {
  const replay = openInput(bytes);
  const converted = ['rawvf', 'link', 'demine'].map((target) => openInput(writeFile(replay, target).bytes));
  const isLocal = !date.endsWith('Z');
  for (const { recording, dateIsLocal = false } of [replay, ...converted])
    expect([recording.date, dateIsLocal]).toEqual([Date.parse(isLocal ? `${date}Z` : date), isLocal]);
});

test.each(['demine', 'link'])(
  'a version 1 .%s of another program’s game keeps its date as written',
  (extension) => {
    expect(openInput(readFileSync(`tests/frozen/replay-1-foreign.${extension}`))).toMatchObject({
      dateIsLocal: true,
      dealtElsewhere: true,
      recording: { date: Date.UTC(2017, 11, 31, 20, 39) },
    });
  },
);

describe('AVF', () => {
  test('an old one has a short stamp and footer, and a name may hold a colon', () => {
    const old = {
      version: 45,
      rows: BEGINNER,
      level: 3,
      stamp: '0|17.12:08:03:3338|17.12:09:44:6697B24T2,34',
    };
    const opened = openInput(
      avf({ ...old, lines: '', player: 'Skin: me', program: 'Minesweeper Arbiter 0.45.' }),
    );
    expect(opened).toMatchObject({
      version: '0.45',
      player: 'Skin: me',
      recording: { ...drawn(...BEGINNER), date: 0 },
    });
  });

  test('reads the rare codes', () => {
    const events = at(8, 8, 'sc lr rr mr');
    expect(eventsOf(avf({ events, codes: { sc: 11, lr: 21, rr: 145, mr: 193 } }))).toEqual(events);
  });

  test("adds FreeSweeper's milliseconds", () => {
    const events = [
      [3, 'lc', 56, 8],
      [1239, 'lr', 56, 8],
    ];
    expect(eventsOf(avf({ version: 0, events }))).toEqual(events);
  });
});

describe('RMV', () => {
  test('adds short moves to a position off the board', () => {
    const events = [...at(2, 2, 'lc lr'), [10, 'mv', -6, 9], [20, 'mv', -14, 1], [275, 'mv', -7, -7]];
    expect(eventsOf(rmv({ events }))).toEqual(events);
  });

  test('skips a change of the clock', () => {
    expect(eventsOf(rmv({ version: 1, extra: [0, 16, 16, 16, 16] }))).toEqual(GAME.events);
  });

  test('places earlier flags, which count as right clicks', () => {
    const { clicks, game } = new Playback(
      recordingOf(rmv({ flags: [[3, 2]], cellSize: 30, events: at(100, 8, 'lc lr') })),
    );
    expect([clicks.right, game.minesLeft, game.looks[13]]).toEqual([1, 1, 10]);
  });
});

describe('EVF', () => {
  test('resolves the buttons that it leaves unsaid', () => {
    const events = at(8, 40, 'lc cc lr rr rc cc l r l l m m r pf');
    expect(kindsOf(evf({ events }))).toBe('lc rc lr rr rc lc lr rr lc lr mc mr rc mark');
  });

  test('passes over states, looks and measures, and keeps their time', () => {
    const extra = [
      [81, 1],
      [110, 2, 0, 0],
      [200, 3, 39, 16, Buffer.alloc(8)],
      [201, 4, 39, 16, 'text', 0],
    ];
    expect(eventsOf(evf({ extra }))).toEqual(GAME.events.map((event) => event.with(0, event[0] + 10)));
  });

  test('may be converted, unsigned or under no rule', () => {
    for (const changes of [{ converted: true }, { version: 1, signed: false }, { mode: 65535 }, { mode: 10 }])
      expect(openInput(evf(changes))).toMatchObject({ player: 'Ada', recording: { start: 3 } });
  });
});

test.each([
  ['RMV', (events) => rmv({ events, cellSize: 24 })],
  ['EVF', (events) => evf({ events, cellSize: 24 })],
  ['RAWVF', (events) => rawvf({ events, header: 'SquareSize: 24' })],
])('%s scales its pixels to sixteenths of a cell', (_, build) => {
  expect(eventsOf(build(at(71, 24, 'lc lr')))).toEqual(at((71 * 16) / 24, 16, 'lc lr'));
});

test("MVF's samples come out the same under any key", () => {
  fc.assert(
    fc.property(fc.nat(65535), fc.constantFrom(5, 7), (key, year) => {
      expect(buttons(eventsOf(mvf({ key, year })))).toEqual(buttons(GAME.events));
    }),
  );
});

describe('RAWVF', () => {
  const text = rawvf().toString();

  test.each([
    ['CRLF and a byte order mark', `\uFEFF${text.replaceAll('\n', '\r\n')}`],
    ['CR alone', text.replaceAll('\n', '\r')],
    ['blanks and empty lines', text.replaceAll(' ', ' \t').replaceAll('\n', ' \n\n  ')],
    ['capitals', text.toUpperCase()],
    ['decimal commas', text.replaceAll('.', ',')],
    ['no columns, rows or Events line', text.replace(/ \d \d \(/g, ' (').replace('Events:', '')],
    ['held buttons, and no last line feed', text.replaceAll(')', ') (lr)').trimEnd()],
    ['other lines', text.replaceAll(')\n', ')\nnumber3 1 2\n0.5 sx 1 2\n0.500 start\nwon\n')],
    ['UTF-16', Buffer.from(`\uFEFF${text}`, 'utf16le')],
    ['big-endian UTF-16', Buffer.from(`\uFEFF${text}`, 'utf16le').swap16()],
    ['cheats that are off', rawvf({ header: 'Mode: cheat\nLives: 1\nAutoflag: Off' })],
  ])('with %s', (_, content) => expect(recordingOf(bytesOf(content))).toEqual(recordingOf(rawvf())));

  test('starts the clock at the earliest event, and lets it step back', () => {
    const events = [
      [-376, 'mv', -5, -20],
      [1001, 'mv', 1, 1],
      [998, 'mv', 2, 2],
    ];
    expect(eventsOf(rawvf({ events }))).toEqual([
      [0, 'mv', -5, -20],
      [1377, 'mv', 1, 1],
      [1374, 'mv', 2, 2],
    ]);
  });

  test('switches question marks, and chords by SuperClick', () => {
    expect(kindsOf(rawvf({ events: at(0, 0, 'mt sc') }))).toBe('mv mt sc');
    const recording = recordingOf(rawvf({ header: 'SuperClick: on\nQuestionMarks: ON' }));
    expect(recording).toMatchObject({ chording: 'left', questionMarks: true });
  });
});

describe('boards', () => {
  const anyRows = fc
    .tuple(fc.integer({ min: 1, max: 40 }), fc.integer({ min: 1, max: 20 }))
    .chain(([width, height]) =>
      fc
        .array(fc.constantFrom('.', '*'), { minLength: width * height - 1, maxLength: width * height - 1 })
        .map((signs) => `.${signs.join('')}`.match(new RegExp(`.{${width}}`, 'g'))),
    );

  test('MBF is written and read back, and a masked ID is unmasked', () => {
    fc.assert(
      fc.property(anyRows, (rows) => {
        const field = drawn(...rows);
        expect([...makeMbf(field)]).toEqual([...mbf({ rows })]);
        expect(openInput(makeMbf(field))).toEqual({ kind: 'board', format: 'mbf', ...field, start: null });
        expect(openInput(tatham({ rows, start: '0,0,' }))).toEqual({
          kind: 'board',
          format: 'tatham',
          ...field,
          start: 0,
        });
      }),
    );
  });

  test('MBF has no room for a side of 256', () => {
    expect(() => makeMbf(drawn('.'.repeat(256)))).toThrow('up to 255');
  });

  test.each([
    ['5x3:3,0,u8004', 3],
    ['5x3n2a:u8004', null],
    [' 5X3:0,2,80\r\n04\n', 10],
  ])('the plain ID %j', (id, start) => {
    expect(openInput(bytesOf(id))).toMatchObject({ ...drawn(...GAME.rows), start });
  });

  test('an ID with one side is square', () => {
    expect(openInput(bytesOf('2:u4'))).toMatchObject(drawn('.*', '..'));
  });
});

describe('names', () => {
  const latin = (name) => [name, Buffer.from(name, 'latin1')];
  const GBK = Buffer.from('cde6bcd2bcd7', 'hex');

  test.each([
    ['玩家甲', bytesOf('玩家甲')],
    ['玩家甲', GBK],
    ['王wei', bytesOf(0xcd, 0xf5, 'wei')],
    ['Tom鑫', bytesOf('Tom', 0xf6, 0xce)],
    ['黃龍', bytesOf(0xfc, 0x53, 0xfd, 0x88)],
    ['Šárka', bytesOf(0x8a, 0xe1, 'rka')],
    ['Tomáš', bytesOf('Tom', 0xe1, 0x9a)],
    ...['José', 'Jürgen Müller', 'Conceição', 'Grüße', 'Hämäläinen', 'BJÖRN', 'Émile', 'Åke'].map(latin),
  ])('%s', (name, bytes) => expect(decodeName(bytes)).toBe(name));

  test.each([
    avf,
    rawvf,
    mvf,
    (game) => rmv({ version: 1, ...game }),
    (game) => evf({ version: 3, ...game }),
  ])('in a code page, format %#', (build) => expect(openInput(build({ player: GBK })).player).toBe('玩家甲'));

  test('UTF-8 that is cut in mid-character stays UTF-8 where the file says so', () => {
    const player = bytesOf('玩家').subarray(0, 4);
    for (const bytes of [rmv({ player }), rmv({ version: 1, utf8: [1], player }), evf({ player })])
      expect(openInput(bytes).player).toBe('玩\uFFFD');
  });
});
