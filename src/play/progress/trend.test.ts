import fc from 'fast-check';
import { expect, test } from 'vitest';
import { summaryWith } from '../../../tests/support/summaries.js';
import { fastestForEachThreeBV, longestUsualTime, trendOf } from './trend.js';

const winsIn = (times) => times.map((time) => summaryWith({ time }));

test('a record is a win that is faster than every ranked win before it', () => {
  const games = [
    ...winsIn([9000, 9000, 7000]),
    summaryWith({ time: 1000, result: 'lost' }),
    summaryWith({ time: 2000, unranked: ['paused'] }),
    summaryWith({ time: 3000, unranked: ['assisted'] }),
    ...winsIn([8000, 6000]),
  ];
  const { wins, records } = trendOf(games);
  expect(records).toEqual([games[0], games[2], games[7]]);
  expect(wins.map(({ time }) => time)).toEqual([9000, 9000, 7000, 2000, 8000, 6000]);
});

test('each median is that of the last wins, found by sorting them', () => {
  fc.assert(
    fc.property(fc.array(fc.nat(50), { maxLength: 600, size: 'max' }), (times) => {
      const { window, medians } = trendOf(winsIn(times));
      const expected = times.map((_, at) => {
        if (at + 1 < window) return null;
        const sorted = times.slice(at + 1 - window, at + 1).sort((a, b) => a - b);
        return (sorted[Math.floor((window - 1) / 2)] + sorted[Math.floor(window / 2)]) / 2;
      });
      expect(medians).toEqual(expected);
    }),
  );
});

test.each([
  [0, 5],
  [199, 5],
  [200, 10],
  [20_000, 500],
])('with %i wins the median is of %i', (wins, window) => {
  expect(trendOf(winsIn(Array(wins).fill(1))).window).toBe(window);
});

test.each([
  ['no wins', [], 0],
  ['one win', [80], 80],
  ['a newcomer’s uneven times', [300, 90, 170], 300],
  ['a game that was left running', [50, 52, 3600, 48, 61], 61],
  ['slow early days', [...Array(10).fill(400), ...Array(90).fill(50)], 400],
])('the longest usual time of %s', (_, times, longest) => {
  expect(longestUsualTime(trendOf(winsIn(times)))).toBe(longest);
});

test('each 3BV has its fastest ranked win', () => {
  const games = [
    { time: 9 },
    { time: 7 },
    { time: 7 },
    { time: 1, unranked: ['paused'] },
    { threeBV: 30 },
  ].map(summaryWith);
  expect(fastestForEachThreeBV(games)).toEqual([games[1], games[4]]);
});

test('a fast win without a date does not hide how the best time fell', () => {
  const [undated, ...dated] = [{ time: 1000, date: 0 }, { time: 9000 }, { time: 8000 }].map(summaryWith);
  expect(trendOf([undated, ...dated]).records).toEqual(dated);
  expect(trendOf([undated]).records).toEqual([undated]);
});
