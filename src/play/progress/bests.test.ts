import { expect, test } from 'vitest';
import { summaryWith } from '../../../tests/support/summaries.js';
import { bestsOf } from './bests.js';

test('each best is held by its own game, imported ones included', () => {
  const time = summaryWith({ time: 4000, solved: 8, source: { program: 'Arbiter' } });
  const noFlagTime = summaryWith({ time: 6000, solved: 12, noFlags: true });
  const speed = summaryWith({ time: 8000, solved: 40, clicks: 50 });
  const efficiency = summaryWith({ clicks: 16, noFlags: true });
  expect(bestsOf([efficiency, speed, noFlagTime, time])).toEqual({ time, noFlagTime, speed, efficiency });
});

test('of equal games, the first keeps the best', () => {
  const [first, second] = [summaryWith(), summaryWith()];
  expect(bestsOf([first, second])).toEqual({
    time: first,
    noFlagTime: null,
    speed: first,
    efficiency: first,
  });
});

test.each([
  ['a loss', { result: 'lost' }, false],
  ['a win with help', { unranked: ['assisted'] }, false],
  ['a win on a known layout', { unranked: ['chosen'] }, false],
  ['a win on a custom board', { unranked: ['custom'] }, true],
  ['a paused win on a custom board', { unranked: ['custom', 'paused'] }, false],
  ['a custom board that the first click won', { unranked: ['custom'], clicks: 1 }, false],
])('whether %s is a best', (_, changes, isBest) => {
  expect(bestsOf([summaryWith(changes)]).time !== null).toBe(isBest);
});

test('a game that took no time has no 3BV/s', () => {
  expect(bestsOf([summaryWith({ time: 0 })]).speed).toBeNull();
});
