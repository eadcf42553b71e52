import { expect, test } from 'vitest';
import { groupSpellings, matchesName } from './players.js';

test('spellings that differ in case, spaces or a tournament key are one player', () => {
  const counts = { 'Ann Lee': 5, annlee: 1, 'Ann Lee  G12345': 2, Anna123: 3, '': 4 };
  const players = groupSpellings(new Map(Object.entries(counts)));
  expect(players.map(({ name, games, spellings }) => [name, games, spellings.length])).toEqual([
    ['Ann Lee', 8, 3],
    ['', 4, 1],
    ['Anna123', 3, 1],
  ]);
});

test.each([
  ['ann lee', 'Ann Lee', true],
  ['ＡＮＮ', 'Ann', true],
  ["O'Neil", 'O’Neil', true],
  ['Ann', 'Anna', false],
  ['Ann*', 'Anna', true],
  ['Ann*', 'Joanna', false],
  ['', 'Ann', false],
  ['', '', true],
])('whether %j stands for %j: %s', (typed, name, matches) => {
  expect(matchesName(typed, name)).toBe(matches);
});
