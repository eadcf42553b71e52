import fc from 'fast-check';
import { expect, test } from 'vitest';
import { recordingOf } from '../../../tests/support/boards.js';
import { replays } from '../../../tests/support/generators/random-games.js';
import { avf, bytesOf, evf, GAME, rawvf, rmv } from '../../../tests/support/replay-files.js';
import { inspectOpened } from '../../library/inspection.js';
import { openInput } from '../open.js';
import { writeFile } from '../write.js';

const textOf = (replay) => Buffer.from(writeFile(replay, 'rawvf').bytes).toString();
const resultOf = (bytes) => inspectOpened('', openInput(bytes)).result;
const modeOf = (replay) => /^Mode: (.*)$/m.exec(textOf(replay))[1];
const ours = (changes, ...signals) => ({
  kind: 'replay',
  format: 'demine',
  version: '1',
  player: '',
  recording: recordingOf(['.*.'], {
    events: [{ time: 0, kind: 'open', cell: 0 }, ...signals.map((kind) => ({ time: 5, kind }))],
    ...changes,
  }),
});

const HALF = GAME.events.slice(0, 7);

test.each(['Status: Won', 'Status: lost', 'Time: 1.50', 'Time: 2,5', 'MouseEvents: 13'])(
  'half a game headed "%s" is cut short, and the whole game is not',
  (header) => {
    expect(() => openInput(rawvf({ header, events: HALF }))).toThrow(/cut short/);
    expect(resultOf(rawvf({ header }))).toBe('won');
  },
);

test.each([
  ['no claim', '', ''],
  ['its own time', 'Time: 0.71', ''],
  ["Arbiter's extra second", 'Time: 1.71', ''],
  ['a time-out', 'Time: 999.00', ''],
  ['a line that ends it', 'Time: 9.00', 'nonstandard\n'],
])('an unfinished game with %s opens', (_, header, end) => {
  expect(resultOf(bytesOf(rawvf({ header, events: HALF }), end))).toBe('unfinished');
});

test.each(['substandard', 'standard', `${'x'.repeat(40)}nonstandard`])(
  'the word %s is not taken for the ending "nonstandard"',
  (word) => {
    const file = bytesOf(rawvf({ header: 'Time: 9.00', events: HALF }), `${word}\n`);
    expect(() => openInput(file)).toThrow(/cut short/);
  },
);

test('a cut inside a line shows without any claim', () => {
  const text = rawvf().toString();
  for (const end of ['1.5', '1.500 l', '1.500 lr 5', '1.500 lr 5 3 (72 4'])
    expect(() => openInput(bytesOf(text.slice(0, text.indexOf(end) + end.length))), end).toThrow(/cut short/);
});

test('what we write is refused wherever a cut takes an event', () => {
  fc.assert(
    fc.property(replays(), fc.nat(), (replay, at) => {
      const text = textOf(replay);
      fc.pre(text.includes(')\n'));
      const first = text.indexOf('\n');
      const cut = text.slice(0, first + (at % (text.lastIndexOf(')') - first + 1)));
      expect(() => openInput(bytesOf(cut))).toThrow(/cut short/);
    }),
  );
});

test('what we write keeps to the lines that other programs read', () => {
  fc.assert(
    fc.property(replays(), (replay) => {
      const [head, events] = textOf(replay).split('Events:\n');
      expect(head).not.toMatch(/^Mode: Cheat/im);
      for (const line of events.split('\n').slice(0, -1)) {
        expect(line).toMatch(/^(?:\d+\.\d{3} (?:mv|sc|[lrm][cr]) \d+ \d+ \(-?\d+ -?\d+\)|won|boom)$/);
        // A click off the board is a whole cell away, where rounding towards zero leaves it off.
        if (!line.includes('mv')) expect(line).not.toMatch(/-(?:\d|1[0-5])\b/);
      }
    }),
  );
});

test('a file with a timed ending, a switch of question marks and Mode: Cheat opens', () => {
  const header = 'Program: Demine\nStatus: Won\nTime: 1.500\nMode: Cheat';
  const file = bytesOf(rawvf({ header, events: [[0, 'mt', 0, 0], ...GAME.events] }), '1.500 won\n');
  expect(resultOf(file)).toBe('won');
});

test.each([
  ['a fresh deal', 'Classic', ours({})],
  ["a server's deal", 'Classic', ours({ origin: 'server' })],
  ['a no-guess deal', 'NG', ours({ mode: 'no-guess' })],
  ['a house rule', 'House rules', ours({ rules: { flagLimit: true } })],
  ...['pause', 'hint', 'bot'].map((signal) => [`a ${signal}`, 'UPK', ours({}, signal)]),
  ...['retried', 'seeded', 'imported', 'shared', 'daily'].map((origin) => [origin, 'UPK', ours({ origin })]),
  ['an AVF', 'Classic', openInput(avf())],
  ['an EVF', 'Classic', openInput(evf())],
  ['an EVF of a known board', 'UPK', openInput(evf({ mode: 1 }))],
  ['an RMV of a known board', 'UPK', openInput(rmv({ mode: 1 }))],
  ['a RAWVF of a known board', 'UPK', openInput(rawvf({ header: 'Mode: upk' }))],
])('%s is written as %s, also by way of a link or our own file', (_, mode, replay) => {
  const through = ['link', 'demine'].map((target) => openInput(writeFile(replay, target).bytes));
  expect([replay, ...through].map(modeOf)).toEqual([mode, mode, mode]);
});
