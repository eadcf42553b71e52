import fc from 'fast-check';
import { expect, test } from 'vitest';
import { byCause, CAUSES } from '../../coach/progress/time/causes.js';
import { INSIGHT_MESSAGES } from '../catalogues/insights.js';
import { describeFinding, roundSplit } from './insights.js';

test('the rounded parts of a split add up to its rounded total, and each is within one step of the truth', () => {
  const times = fc.array(fc.oneof(fc.nat(200), fc.nat(90_000)), { minLength: 5, maxLength: 5 });
  fc.assert(
    fc.property(times, (ms) => {
      const totalMs = ms.reduce((a, b) => a + b);
      const { total, parts } = roundSplit({ totalMs, timeSpent: byCause(ms) });
      const steps = (text) => Number(text.replace('.', ''));
      expect(CAUSES.reduce((sum, cause) => sum + steps(parts[cause]), 0)).toBe(steps(total));
      const stepMs = totalMs < 10_000 ? 10 : 100;
      for (const [at, cause] of CAUSES.entries()) {
        expect(Math.abs(steps(parts[cause]) * stepMs - ms[at])).toBeLessThan(stepMs);
        if (ms[at] === 0) expect(steps(parts[cause])).toBe(0);
      }
    }),
  );
});

test.each([
  [13_200, 10_100, 'Moving across the board costs you 13 s a game, and 10 s in your best games.'],
  [13_400, 12_600, 'Moving across the board costs you 13.4 s a game, and 12.6 s in your best games.'],
  [420, 250, 'Moving across the board costs you 0.42 s a game, and 0.25 s in your best games.'],
  [4200, null, 'Moving across the board costs you 4.2 s a game, which is 31% of your time.'],
])('a finding of %d ms against %s ms', (msPerGame, fastestMsPerGame, text) => {
  const finding = { kind: 'time', cause: 'travel', msPerGame, fastestMsPerGame, share: 0.31, moments: [] };
  expect(describeFinding(finding, INSIGHT_MESSAGES.en).text).toBe(text);
});
