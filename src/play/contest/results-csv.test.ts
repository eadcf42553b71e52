import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { resultsCsv } from './results-csv.js';

const line = (rank, name, games) => ({ rank, name, won: 1, solved: 20, hits: 2, time: 31_500, games });
const win = { id: 'a', result: 'won', solved: 20, hits: 2, time: 31_500 };

test('each board has its columns, and no name can become a formula', () => {
  const names = ['=HYPERLINK("x")', '+1', '@a', '-2', 'a;=b', '王, "小明"'];
  const standings = names.map((name, at) => line(at + 1, name, at === 0 ? [null, win] : [win, null]));
  const text = resultsCsv({ boards: 2, standings }).join('');
  const { data } = Papa.parse(text.trimEnd(), { header: true });
  expect(text[0]).toBe('\uFEFF');
  expect(data.map(({ name }) => name)).toEqual([
    '\'=HYPERLINK("x")',
    "'+1",
    "'@a",
    "'-2",
    "a;'=b",
    '王, "小明"',
  ]);
  expect(data[0]).toMatchObject({
    rank: '1',
    timeMs: '31500',
    minesHit: '2',
    board1Result: '',
    board2Result: 'won',
    board2TimeMs: '31500',
  });
});
