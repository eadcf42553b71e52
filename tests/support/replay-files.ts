/** Builds small files in other programs' formats. An event is `[milliseconds, kind, x, y]`. */
import { createHash } from 'node:crypto';

/** This game is won in 1.5 s with two left clicks, a flag and a chord. */
export const GAME = {
  rows: ['*....', '.....', '...*.'],
  player: 'Ada',
  marks: false,
  events: [
    [0, 'lc', 56, 8],
    [0, 'lr', 56, 8],
    [300, 'mv', 56, 40],
    [310, 'rc', 56, 40],
    [400, 'rr', 56, 40],
    [700, 'mv', 40, 24],
    [710, 'lc', 40, 24],
    [720, 'rc', 40, 24],
    [800, 'lr', 40, 24],
    [810, 'rr', 40, 24],
    [1370, 'mv', 72, 40],
    [1400, 'lc', 72, 40],
    [1500, 'lr', 72, 40],
  ],
};

/** A board of a standard size, for the formats that know no other size. */
export const BEGINNER = [
  '.*......',
  '........',
  '...*....',
  '........',
  '........',
  '........',
  '........',
  '********',
];

/** Joins bytes, text as UTF-8, and lists of either. */
export function bytesOf(...parts) {
  return Buffer.concat(
    parts.flat(Infinity).map((part) => Buffer.from(typeof part === 'number' ? [part] : part)),
  );
}

const u16 = (value) => [(value >> 8) & 255, value & 255];
const u24 = (value) => [(value >> 16) & 255, ...u16(value)];
const u32 = (value) => [value >>> 24, ...u24(value)];
const counted = (text) => [bytesOf(text).length, text];
const filled = (length, byte = 0xaa) => Buffer.alloc(length, byte);

function gameOf(changes) {
  const game = { ...GAME, ...changes };
  const mines = game.rows.flatMap((signs, row) =>
    [...signs].flatMap((sign, column) => (sign === '*' ? [[column, row]] : [])),
  );
  const [width, height] = [game.rows[0].length, game.rows.length];
  return { ...game, width, height, mines, size: [width, height, u16(mines.length)] };
}

function bitmapOf(rows) {
  const bits = rows.join('').replaceAll('.', '0').replaceAll('*', '1');
  return Buffer.from(bits.match(/.{1,8}/g).map((byte) => Number.parseInt(byte.padEnd(8, '0'), 2)));
}

export function mbf(changes = {}) {
  const { size, mines } = gameOf(changes);
  return bytesOf(size, mines);
}

const AVF_CODES = { mv: 1, lc: 3, lr: 5, rc: 9, rr: 17, mc: 33, mr: 65, sc: 11 };

export function avf(changes = {}) {
  const { width, height, mines, events, player, marks, ...rest } = gameOf(changes);
  const { version = 52, level = 6, codes = AVF_CODES, lines = 'RealTime: 1.50\rSkin: 3.1\r' } = rest;
  const { stamp = '3|W5H3M2|3.9.2025.17:00:08:6660|3.17:00:14:081|B3T2.50' } = rest;
  const { program = 'Minesweeper Arbiter 0.52.3. Copyright 2005-2006' } = rest;
  const records = events.map(([time, kind, x, y]) => {
    const seconds = Math.floor(time / 1000) + 1;
    return [
      codes[kind],
      x >> 8,
      seconds & 255,
      x & 255,
      Math.floor((time % 1000) / 10),
      y >> 8,
      seconds >> 8,
      y & 255,
    ];
  });
  return bytesOf(
    [version, filled(4), level, level === 6 ? [width - 1, height - 1, u16(mines.length)] : []],
    mines.map(([column, row]) => [row + 1, column + 1]),
    ['[9', marks ? 17 : 127, 7, `[${stamp}]`, 9, 9, 9, records, filled(8, 0), '8989\rcs='],
    version === 0 ? events.map(([time]) => 0x50 | (time % 10)) : [],
    [filled(16, 13), '\r', lines, player, '\r', program],
  );
}

const RMV_KINDS = ['mv', 'lc', 'lr', 'rc', 'rr', 'mc', 'mr'];

export function rmv(changes = {}) {
  const { size, mines, events, player, marks, ...rest } = gameOf(changes);
  const { version = 2, mode = 0, cellSize = 16, flags = [], utf8 = [], extra = [] } = rest;
  const first = version === 1;
  const records = events.slice(1).map(([time, kind, x, y], at) => {
    const [then, , fromX, fromY] = events[at];
    const short =
      !first &&
      kind === 'mv' &&
      time - then < 256 &&
      [x - fromX, y - fromY].every((by) => by >= -8 && by < 8);
    if (short) return [28, time - then, (((x - fromX) & 15) << 4) | ((y - fromY) & 15)];
    return [
      RMV_KINDS.indexOf(kind) + 1,
      u24(time),
      0,
      u16(first ? x + 12 : x),
      u16(first ? y + 56 : y),
      18,
      0,
      0,
    ];
  });
  const sections = [
    ...(first ? ['\nLEVEL:custom#\n'] : []),
    'Viennasweeper',
    [u16(2), counted(player), counted('nickname')],
    [u32(1_700_000_000), size, mines],
    flags.length > 0 ? [u16(flags.length), flags] : [],
    [Number(marks), 0, mode, 3, first ? utf8 : [3, 0, cellSize, 99]],
    ...(first ? [] : [[u16(1), counted('clone_name'), counted('test')]]),
  ].map((section) => bytesOf(section));
  const played = bytesOf(extra, records, 16, u24(1500));
  const lengths = [sections.map(({ length }) => u16(length)), u32(played.length), u16(4)];
  return bytesOf('*rmv', u16(version), first ? [] : [1, 5], u32(0), lengths, sections, played, filled(4));
}

/** Takes a sample of the mouse after each event: `[milliseconds, left, middle, right, x, y]`. */
function samplesOf(events) {
  const held = { l: 0, m: 0, r: 0 };
  return events.map(([time, kind, x, y]) => {
    if (kind !== 'mv') held[kind[0]] = Number(kind[1] === 'c');
    return [time, held.l, held.m, held.r, x, y];
  });
}

/** Packs `[value, bits]` fields into an MVF sample, with its bits shuffled by the key. */
function shuffled(key, fields) {
  const plain = fields.flatMap(([value, bits]) =>
    Array.from({ length: bits }, (_, bit) => (value >> bit) & 1),
  );
  const { sqrt, sin, cos } = Math;
  const [c, d] = [key, key + 1000].map((value) => sqrt(sqrt(value) + 1000));
  const digits = [
    cos(c + 1000),
    sin(sqrt(sqrt(key + 1000))),
    cos(c),
    sin(sqrt(sqrt(key)) + 1000),
    cos(d),
    sin(d),
  ]
    .map((value) => Math.abs(value).toFixed(8).slice(2))
    .join('');
  const sample = Buffer.alloc(plain.length / 8);
  let next = 0;
  for (const digit of '0123456789') {
    for (let at = 0; at < plain.length; at++)
      if (digits[at] === digit) sample[at >> 3] |= plain[next++] << (at & 7);
  }
  return sample;
}

/** Builds an MVF of version 0.97 or later. `year` is the digit that tells the generation, or null for a file without a banner. */
export function mvf(changes = {}) {
  const { size, mines, events, player, marks, year = 7, key = 4321, mode = 1 } = gameOf(changes);
  const is097 = year !== 6 && year !== 7;
  const version = is097 ? 'version 0.97 beta' : `200${year} release 1`;
  const banner = ['Minesweeper Clone', `2004-200${year}`, 'x'.repeat(24), version].map(counted);
  const samples = samplesOf(events).map(([time, left, middle, right, x, y]) => {
    const values = is097 ? [y, x, (time % 1000) / 10, Math.floor(time / 1000)] : [y + 32, x + 32, time];
    const widths = is097 ? [1, 1, 1, 9, 9, 7, 12] : [1, 1, 1, 11, 11, 23];
    return shuffled(
      key,
      [right, middle, left, ...values].map((value, at) => [value, widths[at]]),
    );
  });
  return bytesOf(
    year === null ? filled(7, 0) : [banner, filled(3)],
    [2, 17, u16(2007), 22, 59, 34, 4, mode, filled(is097 ? 13 : 3, 1), Number(marks), size],
    mines.map(([column, row]) => [column + 1, row + 1]),
    [counted(player), u16(key), u24(samples.length), samples, filled(8)],
  );
}

/** Builds an MVF of up to version 0.96, which leaves out the last release and may have stale samples after the game's. */
function oldMvf(changes = {}) {
  const { size, mines, events, player, marks, version = 96 } = gameOf({ rows: BEGINNER, ...changes });
  const clock = (time) => [Math.floor(time / 1000), (time % 1000) / 10];
  const end = events.at(-1)[0];
  const samples = [...samplesOf(events.with(-1, events.at(-1).with(1, 'mv'))), [0, 0, 0, 1, 8, 8]].map(
    ([time, left, middle, right, x, y]) => [clock(time), left + 2 * middle + 4 * right, u16(x), u16(y), 0],
  );
  const name = version > 75 ? bytesOf(player, filled(100, 32)).subarray(0, 100) : [];
  return bytesOf(
    size,
    mines,
    Number(marks),
    0,
    samples,
    0,
    clock(end),
    name,
    version > 76 ? filled(22) : '0123456789',
  );
}

const EVF_KINDS = [...RMV_KINDS, 'pf', 'cc', 'l', 'r', 'm'];

export function evf(changes = {}) {
  const { width, height, rows, mines, events, player, marks, ...rest } = gameOf(changes);
  const {
    version = 4,
    label = version,
    mode = 0,
    cellSize = 16,
    converted = false,
    // The game was won, and is official and fair.
    summary = 0xe0,
    signed = true,
    extra = [],
  } = rest;
  const texts = (...all) => all.map((text) => [text, 0]);
  const head = [
    label,
    converted ? summary | 0x08 : summary,
    version >= 3 ? [marks ? 0x80 : 0] : [],
    height,
    width,
  ];
  head.push(u16(mines.length), cellSize, u16(mode), u16(3));
  if (version < 4) {
    const records = events.map(([time, kind, x, y]) => [
      EVF_KINDS.indexOf(kind) + 1,
      u24(time),
      u16(x),
      u16(y),
    ]);
    const words = texts('Test', player, '', '', '1700000000000000', '1700000001500000', 'CN');
    const device = version >= 2 ? texts(rest.device ?? 'device') : [];
    return bytesOf(head, u24(1500), words, device, bitmapOf(rows), records, signed ? [0, filled(32)] : 255);
  }
  const records = events.map(([time, kind, x, y], at) => {
    const [then, , fromX, fromY] = events[at - 1] ?? [0, '', 0, 0];
    const wait = time - then > 255 ? time - then : 0;
    return [
      wait ? [255, u16(wait)] : [],
      EVF_KINDS.indexOf(kind) + 1,
      time - then - wait,
      u16(x - fromX),
      u16(y - fromY),
    ];
  });
  const moment = Buffer.from((1_700_000_000_000_000).toString(16).padStart(16, '0'), 'hex');
  return bytesOf(
    [
      head,
      u32(1500),
      'XX',
      moment,
      moment,
      texts('Test', ...(converted ? ['Converter', 'gbk'] : []), player, '', ''),
    ],
    [u16(3), filled(3, 0), bitmapOf(rows), u16(1), texts('measure'), extra, records, 0, u16(4), filled(4)],
  );
}

export function evfs(...games) {
  return bytesOf(
    0,
    u16(2),
    games.map((game, at) => [`game ${at + 1}`, 0, u32(game.length), game, filled(2)]),
  );
}

export function rawvf(changes = {}) {
  const { width, height, rows, mines, events, player, marks, header = '' } = gameOf(changes);
  return bytesOf(
    [
      'RawVF_Version: Rev6\nPlayer: ',
      player,
      `\nWidth: ${width}\nHeight: ${height}\nMines: ${mines.length}\n`,
    ],
    `Marks: ${marks ? 'On' : 'Off'}\n${header}\nBoard:\n${rows.join('\n').replaceAll('.', '0')}\nEvents:\n`,
    events.map(
      ([time, kind, x, y]) =>
        `${(time / 1000).toFixed(3)} ${kind} ${(x >> 4) + 1} ${(y >> 4) + 1} (${x} ${y})\n`,
    ),
  );
}

/** Builds a masked ID of Simon Tatham's Mines. */
export function tatham(changes = {}) {
  const { width, height, rows, start = '3,0,' } = gameOf(changes);
  const bitmap = bitmapOf(rows);
  const halves = [bitmap.subarray(0, bitmap.length >> 1), bitmap.subarray(bitmap.length >> 1)];
  for (const [target, source] of [halves, halves.toReversed()]) {
    for (let at = 0; at < target.length; at++)
      target[at] ^= createHash('sha1')
        .update(source)
        .update(String(Math.floor(at / 20)))
        .digest()[at % 20];
  }
  return bytesOf(
    `${width}x${height}:${start}m${bitmap.toString('hex').slice(0, Math.ceil((width * height) / 4))}`,
  );
}

/** Every generation of every replay format: its name, format, version and builder. */
export const REPLAYS = [
  ['AVF', 'avf', '0.52.3', avf],
  ['AVF by FreeSweeper', 'avf', null, (game) => avf({ version: 0, program: 'FreeSweeper R10', ...game })],
  ...[1, 2].map((version) => [`RMV ${version}`, 'rmv', `${version}`, (game) => rmv({ version, ...game })]),
  ['MVF 0.97', 'mvf', '0.97 beta', (game) => mvf({ year: 5, ...game })],
  ['MVF 2006', 'mvf', '2006 release 1', (game) => mvf({ year: 6, ...game })],
  ['MVF 2007', 'mvf', '2007 release 1', mvf],
  ['MVF 0.97, altered', 'mvf', '0.97 beta', (game) => mvf({ year: 8, ...game })],
  ['MVF 0.97 without a banner', 'mvf', '0.97', (game) => mvf({ year: null, ...game })],
  ['MVF 0.96', 'mvf', '0.8 to 0.96', oldMvf],
  ['MVF 0.76', 'mvf', '0.76', (game) => oldMvf({ version: 76, ...game })],
  ['MVF 0.75', 'mvf', '0.75 or earlier', (game) => oldMvf({ version: 75, ...game })],
  ...[0, 1, 2, 3, 4].map((version) => [
    `EVF ${version}`,
    'evf',
    `${version}`,
    (game) => evf({ version, ...game }),
  ]),
  ['EVF 2 under a 0', 'evf', '0', (game) => evf({ version: 2, label: 0, device: '', ...game })],
  ['EVFS of one game', 'evf', '4', (game) => evfs(evf(game))],
  ['RAWVF', 'rawvf', 'Rev6', rawvf],
];
