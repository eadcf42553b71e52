import fc from 'fast-check';
import { expect, test } from 'vitest';
import { recordingOf } from '../../tests/support/boards.js';
import { outcomeOf, replays } from '../../tests/support/generators/random-games.js';
import { COVERED, QUESTION } from '../engine/cell.js';
import { Playback } from './playback.js';
import { POINTER_KINDS } from './recording.js';
import { standardGame } from './standard-game.js';

const clicksIn = ({ clicks }) => clicks.left + clicks.right + clicks.double;
const moves = (...pairs) => pairs.map(([kind, cell], at) => ({ time: 100 * at, kind, cell }));

test('a game of the standard mouse stays as it is', () => {
  fc.assert(
    fc.property(replays({ standard: true }), ({ recording }) => {
      expect(standardGame(recording)).toMatchObject({
        recording: { events: recording.events },
        remade: false,
      });
    }),
  );
});

test('any game without house rules has a standard one with the same looks, and the same clicks if it had no help', () => {
  fc.assert(
    fc.property(replays({ houseRules: false }), ({ recording }) => {
      const original = new Playback(recording);
      const { recording: standard, lostQuestionMarks } = standardGame(recording);
      const copy = new Playback(standard);
      expect(outcomeOf(standard)).toEqual(outcomeOf(recording));
      const kept = original.game.looks.map((look) =>
        lostQuestionMarks && look === QUESTION ? COVERED : look,
      );
      expect(copy.game.looks).toEqual(kept);
      if (!original.wasAssisted) expect(clicksIn(copy)).toBe(clicksIn(original));
      for (const { kind } of standard.events) expect([...POINTER_KINDS, 'give-up']).toContain(kind);
    }),
    { numRuns: 500 },
  );
});

test('a game under any house rules has a standard one with the same result, time and open cells', () => {
  fc.assert(
    fc.property(replays(), ({ recording }) => {
      expect(outcomeOf(standardGame(recording).recording)).toEqual(outcomeOf(recording));
    }),
    { numRuns: 500 },
  );
});

test('flags hold back the flood that No flood did not have', () => {
  const recording = recordingOf(['...*'], { rules: { noFlood: true }, events: moves(['open', 0]) });
  const { recording: standard, playback } = standardGame(recording);
  expect(standard.events.map(({ kind }) => kind)).toEqual(['rc', 'rr', 'lc', 'lr', 'rc', 'rr']);
  expect([...playback.game.position().cells]).toEqual([0, -1, -1, -1]);
});

test('the flag that ends a game under Last flag and No flood is placed once', () => {
  const events = moves(['open', 2], ['mark', 0]);
  const recording = recordingOf(['....*'], { rules: { noFlood: true, lastFlag: true }, events });
  expect(outcomeOf(standardGame(recording).recording)).toMatchObject({
    result: 'lost',
    cells: [-1, 0, 0, 1, -1],
  });
});

test.each([
  // A second mark makes a question mark or clears the flag, and a third clears or flags again.
  ['mt mark mark', true, false],
  ['mt mt mark mark mt', false, false],
  ['mark mark mt mark mark mark', false, true],
])('%s becomes a game with question marks %j throughout', (script, questionMarks, lostQuestionMarks) => {
  const events = moves(['open', 0], ...script.split(' ').map((kind) => [kind, 1]));
  const recording = recordingOf(['.*.'], {
    events: events.map(({ cell, ...event }) => (event.kind === 'mt' ? event : { ...event, cell })),
  });
  const standard = standardGame(recording);
  expect(standard).toMatchObject({ recording: { questionMarks }, lostQuestionMarks });
  expect(standard.playback.clicks).toEqual(standard.original.clicks);
  expect(standard.playback.game.looks).toEqual(standard.original.game.looks);
});

test('a left release off the board is no click in either game', () => {
  const off = ['lc', 'lr'].map((kind) => ({ time: 50, kind, x: 8, y: 99 }));
  const recording = recordingOf(['.*.'], {
    rules: { flagLimit: true },
    events: [...moves(['open', 0]), ...off],
  });
  const { playback, original } = standardGame(recording);
  expect([original.clicks.left, playback.clicks.left]).toEqual([1, 1]);
});
