import fc from 'fast-check';
import { expect, test } from 'vitest';
import { clicksOf, OPENED_AT, shortestTime, winning } from '../../../tests/server/winning.js';
import { LEVEL_NAMES, LEVELS } from '../../engine/board.js';
import { Grid } from '../../engine/grid.js';
import { MODES } from '../../engine/rules.js';
import { makeRecording, parseRecording } from '../../formats/native/recording.js';
import { Playback } from '../../replay/playback.js';
import { CHORDINGS, POINTER_KINDS } from '../../replay/recording.js';
import { packWholeGame, unpackGame } from '../../storage/hall/packed-recording.js';
import { dealFor } from './deal.js';
import { judgeForRanking } from './ranking-rules.js';
import { MAX_ACTIONS, verify } from './verify.js';

const order = { level: 'beginner', mode: 'classic', start: 40 };
const mines = [1, 9, 10, 20, 30, 44, 50, 61, 70, 79];
const win = winning(order, { mines }, 5000, 400);
const deal = { id: 'id', date: 7, ...order, mines };
const rulingOn = (changes, elapsedMs = 5000) =>
  judgeForRanking(verify({ ...win, ...changes }, deal), elapsedMs);
const before = (events) => ({ events: events + win.events });
const opening = (events) => ({ events: win.events.replace(/ lr \d+ \d+;/, `$&${OPENED_AT} ${events};`) });

const ONE_CLICK = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9];
/** The corner, cell 0, is walled in. */
const TWO_CLICKS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];

test.each(LEVEL_NAMES.flatMap((level) => MODES.map((mode) => [level, mode])))(
  '%s %s is dealt anew each time, for its start',
  (level, mode) => {
    const [one, other] = [0, 1].map(() => dealFor({ level, mode, start: 20 }));
    const clear = mode === 'classic' ? [20] : [20, ...new Grid(LEVELS[level]).neighbours(20)];
    expect(new Set(one.mines).size).toBe(LEVELS[level].mines);
    expect(one.mines.filter((cell) => clear.includes(cell))).toEqual([]);
    expect(one.grade !== undefined).toBe(mode === 'no-guess');
    expect(one.mines).not.toEqual(other.mines);
  },
);

test.each([
  [
    'a win',
    '0 open 40;900 open 0;',
    { result: 'won', time: 900, solvedThreeBV: 2, clicks: 2, timedClicks: 1 },
  ],
  ['a loss', '0 open 40;700 open 1;', { result: 'lost', time: 700, solvedThreeBV: 1, clicks: 2 }],
  ['giving up', '0 open 40;500 give-up;', { result: 'gave-up', time: 500, solvedThreeBV: 1 }],
  ['a game that stops', '0 open 40;', { result: 'unfinished', paused: false, assisted: false }],
  ['a paused win', '0 open 40;5 pause;900 open 0;', { result: 'won', paused: true, assisted: false }],
  ['another first cell', '0 open 0;', { result: 'mismatch' }],
])('verifying %s gives its outcome, whether or not a ranking would take it', (_, events, outcome) => {
  const recording = { ...winning(order, { mines: TWO_CLICKS }, 1000), events };
  expect(verify(recording, { ...deal, mines: TWO_CLICKS })).toMatchObject(outcome);
});

test.each([
  [1999, 'too-soon'],
  [2000, 5000],
  [8000, 5000],
  [8001, 'late'],
])('a game of 5 s that arrives after %i ms: %s', (elapsedMs, expected) => {
  const ruling = rulingOn({}, elapsedMs);
  expect(ruling.time ?? ruling).toBe(expected);
});

test.each([
  ['another layout', winning(order, { mines: [2, ...mines.slice(1)] }, 5000), 'wrong-game'],
  [
    'another level',
    winning({ ...order, level: 'beginner-8x8' }, { mines: mines.map((cell) => cell % 64) }, 5000),
    'wrong-game',
  ],
  ['no layout', { layout: null, start: null }, 'wrong-game'],
  ['another mode', { mode: 'modern' }, 'wrong-game'],
  ['another start', { start: 0 }, 'wrong-game'],
  ['another first cell', before('0 open 0;'), 'wrong-game'],
  ['a house rule', { rules: { cascade: true } }, 'wrong-game'],
  ['a chosen logic', { logic: 'single' }, 'wrong-game'],
  ['a training game', { training: true }, 'wrong-game'],
  ['a retry', { origin: 'retried' }, 'wrong-game'],
  ['a pause', opening('pause'), 'paused'],
  ['a hint', opening('hint'), 'assisted'],
  ['the bot', opening('bot'), 'assisted'],
  ['a loss that was undone', opening(`open 1;${OPENED_AT} undo`), 'assisted'],
  ['a loss', opening('open 1'), 'not-won'],
  ['giving up', opening('give-up'), 'not-won'],
  ['an unfinished game', { events: win.events.replace(/[^;]+;$/, '') }, 'not-won'],
  ['no events', { events: '' }, 'not-won'],
])('%s is refused', (_, changes, refusal) => {
  expect(rulingOn(changes)).toBe(refusal);
});

/** The time of an accepted win on these mines, or the refusal. It arrives at once. */
function timeOrRefusal(cells, stored) {
  const ruling = judgeForRanking(verify(stored, { ...deal, mines: cells }), 0);
  return ruling.time ?? ruling;
}

test('15 effective clicks a second are accepted, and a millisecond less is too fast', () => {
  const time = shortestTime(clicksOf(order, { mines }).length);
  const outcomes = [time, time - 1, 0].map((one) => timeOrRefusal(mines, winning(order, { mines }, one)));
  expect(outcomes).toEqual([time, 'too-fast', 'too-fast']);
});

test('idling before and after a win that is too fast does not excuse it', () => {
  const quick = winning(order, { mines }, 100);
  const events = `0 mark 3;5 mark 3;${quick.events}99000 mv 1 1;99000 open 0;`;
  expect(timeOrRefusal(mines, { ...quick, events })).toBe('too-fast');
});

test.each([
  ['one click', ONE_CLICK, '0 open 40;', 0],
  ['one click after lucky flags', ONE_CLICK, '0 mark 0;0 mark 1;0 open 40;', 0],
  ['two clicks', TWO_CLICKS, '0 open 40;67 open 0;', 67],
  [
    'two clicks and a flurry that does nothing',
    TWO_CLICKS,
    `0 open 40;${'9 open 40;'.repeat(9)}67 open 0;`,
    67,
  ],
  ['two clicks at once', TWO_CLICKS, '0 open 40;66 open 0;', 'too-fast'],
])('a win of %s', (_, cells, events, outcome) => {
  expect(timeOrRefusal(cells, { ...winning(order, { mines: cells }, 1000), events })).toBe(outcome);
});

test('flags before the first open and idling after the win take no time', () => {
  const events = `0 mark 3;5 mark 3;${win.events}99000 mv 1 1;99000 pause;`;
  expect(rulingOn({ events }).time).toBe(5000);
});

test('what is kept has the whole play, the id and date of the deal, and nothing else of the client', () => {
  const { recording } = rulingOn({ date: 1, grade: 'deep', note: 'hello' });
  expect(unpackGame(packWholeGame(recording))).toEqual({ ...win, id: 'id', date: 7 });
});

test('a recording with too many actions is refused with the limit', () => {
  expect(() => rulingOn(before('0 mt;'.repeat(MAX_ACTIONS)))).toThrow(/at most 20000 events/);
});

test('a recording with a typo is refused as damaged, or else is kept whole', () => {
  const outcome = (stored) => {
    try {
      return parseRecording(stored, { maxActions: MAX_ACTIONS });
    } catch (error) {
      expect(error.code).toBe('damaged-data');
      return null;
    }
  };
  const place = fc.integer({ min: -20, max: 160 });
  const input = fc.oneof(
    { weight: 5, arbitrary: fc.tuple(fc.constantFrom('mv', 'mv', ...POINTER_KINDS), place, place) },
    fc.constantFrom(['mt'], ['let-go'], ['mark', 3], ['open', 40], ['chording', 'right']),
  );
  const typo = fc.tuple(fc.nat(), fc.constantFrom('', ' ', ';', '9', '-', '.', 'x', '\n', '0'.repeat(14)));
  const inputs = fc.array(input, { size: 'medium' });
  fc.assert(
    fc.property(inputs, fc.constantFrom(...CHORDINGS), fc.option(typo), (list, chording, slip) => {
      const clean = list.map((words, at) => `${at * 90} ${words.join(' ')};`).join('');
      const at = slip ? slip[0] % (clean.length + 1) : 0;
      const stored = {
        ...win,
        chording,
        events: slip ? clean.slice(0, at) + slip[1] + clean.slice(at + 1) : clean,
      };
      const read = outcome(stored);
      if (!read) return;
      expect(unpackGame(packWholeGame(read))).toEqual(makeRecording(read));
      // The referee leaves out the pointer's moves.
      const [all, few] = [read.events, read.events.filter(({ kind }) => kind !== 'mv')].map(
        (events) => new Playback({ ...read, events }),
      );
      expect([few.game.looks, few.clicks]).toEqual([all.game.looks, all.clicks]);
    }),
    { numRuns: Number(process.env.RUNS ?? 1000) },
  );
});
