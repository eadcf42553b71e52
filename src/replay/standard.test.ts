import fc from 'fast-check';
import { expect, test } from 'vitest';
import { recordingOf } from '../../tests/boards.js';
import { outcomeOf, replays } from '../../tests/random-games.js';
import { Playback } from './playback.js';
import { POINTER_KINDS } from './recording.js';
import { standardGame } from './standard.js';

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
      const standard = standardGame(recording).recording;
      const copy = new Playback(standard);
      expect(outcomeOf(standard)).toEqual(outcomeOf(recording));
      expect(copy.game.looks).toEqual(original.game.looks);
      if (!original.wasAssisted) expect(clicksIn(copy)).toBe(clicksIn(original));
      for (const { kind } of standard.events) expect([...POINTER_KINDS, 'mt', 'give-up']).toContain(kind);
    }),
    { numRuns: 500 },
  );
});

test('under house rules, only a loss that left no safe cell covered has no standard game', () => {
  fc.assert(
    fc.property(replays(), ({ recording }) => {
      const standard = standardGame(recording);
      const outcome = outcomeOf(recording);
      if (standard) {
        expect(outcomeOf(standard.recording)).toEqual(outcome);
        return;
      }
      expect(outcome.result).toBe('lost');
      expect(outcome.cells.filter((clue) => clue < 0)).toHaveLength(recording.board.mines);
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
