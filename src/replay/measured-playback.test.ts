import fc from 'fast-check';
import { expect, test } from 'vitest';
import { drawn, recordingOf } from '../../tests/support/boards.js';
import { BEGINNER, GAME } from '../../tests/support/replay-files.js';
import { FLAG, WRONG_FLAG } from '../engine/cell.js';
import { Grid } from '../engine/grid.js';
import { threeBVProgress } from '../engine/three-bv.js';
import { describeMeasures } from '../i18n/sentences/measures.js';
import { boardFigures } from './board-figures.js';
import { MeasuredPlayback } from './measured-playback.js';

const anyRows = fc
  .tuple(fc.integer({ min: 1, max: 9 }), fc.integer({ min: 1, max: 9 }))
  .chain(([width, height]) =>
    fc
      .array(fc.constantFrom(...'......*'), { minLength: width * height - 1, maxLength: width * height - 1 })
      .map((signs) => `.${signs.join('')}`.match(new RegExp(`.{${width}}`, 'g'))),
  );

/** The definitions, with everything worked out afresh at each step. */
function plainFigures({ board, layout }) {
  const grid = new Grid(board);
  const around = (cell) => grid.neighbours(cell);
  const column = (cell) => cell % board.width;
  const safe = [...layout.keys()]
    .filter((cell) => !layout[cell])
    .sort((a, b) => column(a) - column(b) || a - b);
  const zeros = safe.filter((cell) => !around(cell).some((other) => layout[other]));
  const lone = safe.filter((cell) => ![cell, ...around(cell)].some((other) => zeros.includes(other)));
  const groupsOf = ([first, ...cells]) => {
    if (first === undefined) return [];
    const group = new Set([first]);
    for (const cell of group) for (const other of around(cell)) if (cells.includes(other)) group.add(other);
    return [[...group], ...groupsOf(cells.filter((cell) => !group.has(cell)))];
  };
  const openings = groupsOf(zeros);
  const targets = [...openings, ...lone.map((cell) => [cell])];
  const zini = (human) => {
    const done = new Set();
    let clicks = 0;
    const open = (cell) =>
      done.has(cell) || (done.add(cell) && zeros.includes(cell) && around(cell).map(open));
    const click = (cell) => {
      clicks += Number(!done.has(cell));
      open(cell);
    };
    const premium = (cell) =>
      targets.filter((cells) => cells.some((one) => !done.has(one) && [cell, ...around(cell)].includes(one)))
        .length -
      around(cell).filter((other) => layout[other] && !done.has(other)).length -
      (done.has(cell) ? 1 : 2);
    if (human) zeros.forEach(click);
    while (safe.some((cell) => !done.has(cell))) {
      const [best] = safe
        .filter((cell) => (!human || done.has(cell)) && premium(cell) >= 0)
        .sort((a, b) => premium(b) - premium(a));
      click(best ?? safe.find((cell) => !done.has(cell) && targets.flat().includes(cell)));
      if (best === undefined) continue;
      for (const other of around(best)) (layout[other] ? click : open)(other);
      clicks++;
    }
    return clicks;
  };
  return {
    threeBV: targets.length,
    openings: openings.length,
    islands: groupsOf(lone).length,
    zini: zini(false),
    humanZini: zini(true),
  };
}

test("a board's figures follow their definitions", () => {
  fc.assert(
    fc.property(anyRows, (rows) => {
      const field = drawn(...rows);
      expect(boardFigures(field.board, field.layout)).toEqual(plainFigures(field));
    }),
    { numRuns: 300 },
  );
});

const MOUSE = GAME.events.map(([time, kind, x, y]) => ({ time, kind, x, y }));
const figuresOf = (events, changes = {}, rows = GAME.rows) =>
  new MeasuredPlayback(recordingOf(rows, { events, ...changes })).figures();

/** Such as `open 3, undo`, one a second. */
const moves = (text) =>
  text.split(', ').map((move, at) => {
    const [kind, cell] = move.split(' ');
    return { time: at * 1000, kind, ...(cell && { cell: Number(cell) }) };
  });

test('a won game', () => {
  expect(figuresOf(MOUSE)).toEqual({
    ...{ time: 1500, threeBV: 3, solved: 3, leftClicks: 2, rightClicks: 1, doubleClicks: 1, clicks: 4 },
    ...{ effectiveClicks: 4, flags: 1, path: expect.closeTo(32 + Math.hypot(16, 16) + Math.hypot(32, 16)) },
    ...{ speed: 2, ioe: 0.75, correctness: 1, throughput: 0.75, rqp: 1.25, stnb: null },
  });
});

test('the same game by touch has the same figures', () => {
  const events = moves('open 3, mark 13, chord 7, open 14').map((event) => ({
    ...event,
    time: event.time / 2,
  }));
  expect(figuresOf(events)).toEqual(figuresOf(MOUSE));
});

test('nothing is divided by zero', () => {
  const none = { speed: null, rqp: null, stnb: null };
  expect(figuresOf([], {}, BEGINNER)).toMatchObject({
    ...none,
    ioe: null,
    correctness: null,
    throughput: null,
  });
  expect(figuresOf(moves('open 3'), {}, BEGINNER)).toMatchObject({ ...none, time: 0, ioe: 1 });
});

test('RQP and STNB of an unfinished game on a standard level', () => {
  const { threeBV, rqp, stnb } = figuresOf(moves('open 3, hint, give-up'), {}, BEGINNER);
  const estimate = 2 * threeBV;
  expect(rqp).toBeCloseTo((estimate * (estimate + 1)) / threeBV);
  expect(stnb).toBeCloseTo((47.299 / 2 ** 1.7) * Math.sqrt(1 / threeBV));
});

test.each([
  [
    'a flag counts once, and a wrong one never',
    'mark 0, mark 0, mark 0, open 3, mark 14',
    {},
    { effectiveClicks: 2, flags: 2 },
  ],
  [
    'opening a mine is not effective',
    'open 3, mark 14, open 0',
    {},
    { effectiveClicks: 1, flags: 1, solved: 1 },
  ],
  [
    'a chord that hits a mine is',
    'open 3, mark 14, chord 3, chord 9',
    {},
    { effectiveClicks: 2, doubleClicks: 2 },
  ],
  [
    'undo takes back 3BV and flags, not clicks',
    'open 3, mark 0, open 10, undo, undo',
    {},
    { solved: 1, flags: 0, clicks: 3 },
  ],
  ['a loss may be undone', 'open 3, open 0, undo, open 10, open 14', {}, { solved: 3, time: 4000, flags: 0 }],
  ['the flag that wins is counted', 'open 3, mark 0, mark 13', { flagWin: true }, { solved: 3, flags: 2 }],
  [
    'so is the one taken off to win',
    'open 3, mark 14, mark 0, mark 13, mark 14',
    { flagWin: true },
    { solved: 3, flags: 2 },
  ],
  [
    'an opening is solved with its last zero',
    'open 3, open 2, open 10, open 11',
    { noFlood: true },
    { solved: 1 },
  ],
])('%s', (_, text, rules, figures) => {
  expect(figuresOf(moves(text), { rules })).toMatchObject(figures);
});

test('a chord by the left button is an effective left click', () => {
  const events = [...MOUSE.slice(0, 7), MOUSE[8]];
  expect(figuresOf(events, { chording: 'left' })).toMatchObject({
    leftClicks: 2,
    doubleClicks: 0,
    effectiveClicks: 3,
  });
});

test('the path leaves out what is before the first open or off the board, and goes on after the end', () => {
  const to = (x, y) => ({ time: 0, kind: 'mv', x, y });
  const events = [
    to(0, 0),
    ...MOUSE.slice(0, 2),
    to(80, 8),
    to(-1, 8),
    to(56, 11),
    { time: 0, kind: 'give-up' },
    to(52, 14),
  ];
  expect(figuresOf(events).path).toBe(8);
});

test('the running counts agree with the board after every event', () => {
  const anyMove = fc.record({
    kind: fc.constantFrom('open', 'open', 'mark', 'chord', 'undo', 'mt', 'unflag-all'),
    cell: fc.nat(),
  });
  const anyRules = fc.constantFrom(
    {},
    { cascade: true },
    { noFlood: true },
    { lastFlag: true },
    { flagLimit: true },
  );
  fc.assert(
    fc.property(anyRows, anyRules, fc.array(anyMove, { minLength: 20 }), (rows, rules, inputs) => {
      const playback = new MeasuredPlayback(recordingOf(rows, { rules }));
      const { game } = playback;
      for (const { kind, cell } of inputs) {
        playback.apply({
          time: 0,
          kind,
          ...(kind in game && kind !== 'undo' && { cell: cell % game.looks.length }),
        });
        const { solved, flags } = playback.figures();
        expect(solved).toBe(threeBVProgress(game).solved);
        if (game.status !== 'won')
          expect(flags).toBe(game.looks.filter((look) => look === FLAG || look === WRONG_FLAG).length);
      }
    }),
  );
});

test('the figures in words', () => {
  const { board, layout } = drawn(...GAME.rows);
  const values = (...figures) =>
    describeMeasures(...figures, 'en').map(({ label, value }) => `${label} ${value}`);
  expect(values(null, figuresOf(MOUSE.slice(0, 2))).slice(0, 4)).toEqual([
    'Time 0.000',
    '3BV 1/3',
    '3BV/s –',
    'IOE 1.00',
  ]);
  expect(values(boardFigures(board, layout), null)).toEqual([
    '3BV 3',
    'Openings 2',
    'Islands 1',
    'ZiNi 3',
    'Human ZiNi 3',
  ]);
});
