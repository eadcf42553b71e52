import { expect, test } from 'vitest';
import { createGame } from './game.js';
import { hint } from './hint.js';

const position = { width: 4, height: 1, mines: 1, cells: [1, -1, 1, -1] };

test('following the hints clears a no-guess board, and both languages mark the same cells', () => {
  const game = createGame('intermediate', { mode: 'no-guess', seed: 3 });
  game.open(0);
  while (game.status === 'playing') {
    const [english, chinese] = ['en', 'zh-CN'].map((language) => hint(game.position(), { language }));
    expect(chinese.map(({ marks }) => marks)).toEqual(english.map(({ marks }) => marks));
    for (const { text } of chinese) expect(text).toMatch(/\p{Script=Han}/u);
    const [{ kind, cells }] = english.at(-1).marks;
    expect([kind, cells.flatMap((cell) => game.open(cell)).length > 0]).toEqual(['safe', true]);
  }
  expect([game.status, hint(game.position())]).toEqual([
    'won',
    [{ text: 'Every safe cell is open.', marks: [] }],
  ]);
});

test('a wrong flag is pointed out, and a position with no safe cell gets its best guess', () => {
  expect(hint(position, { flags: [3] })[0].text).toMatch(/flag/);
  expect(hint({ width: 3, height: 1, mines: 1, cells: [-1, 1, -1] })).toMatchObject([
    { text: expect.stringContaining('50%') },
  ]);
});

test.each([
  [[position, { language: 'fr' }], 'invalid-option'],
  [[position, { language: 7 }], 'invalid-option'],
  [[position, 'zh'], 'invalid-option'],
  [[position, { flags: [9] }], 'invalid-cell'],
  [[null], 'invalid-position'],
  [[{ ...position, cells: [2, -1, 1, -1] }], 'impossible-position'],
])('%j is refused as %s', (given, code) => {
  expect(() => hint(...given)).toThrow(expect.objectContaining({ code }));
});
