import { expect, test } from 'vitest';
import { lookAlike, skeletonsOf } from './names.js';

const countAsSame = (a, b) => lookAlike(skeletonsOf(a), skeletonsOf(b));

test.each([
  ['a Cyrillic capital', 'Ann', '\u0410nn'],
  ['a Cyrillic letter and another case', 'Ann', '\u0430NN'],
  ['a letter that is alike only as a capital', 'bob', '\u0412ob'],
  ['a letter that is alike only in lower case', 'GINA', '\u0261ina'],
  ['one letter of each of those kinds', 'hugo', '\u041du\u0261o'],
  ['Greek throughout', 'Ann', '\u0391\u039d\u039d'],
  ['Cyrillic throughout', 'Coco', '\u0421\u043e\u0441\u043e'],
  ['a letter that normalising would change', 'Nick', 'Ni\u03f2k'],
  ['an accent on a Cyrillic letter', 'Zoë', 'Zo\u0451'],
  ['a capital I for an l', 'Bill', 'BiII'],
  ['a capital I for an l, and another case', 'Alice', 'aIice'],
  ['a small l for an I', 'Ian', 'lan'],
  ['digits for letters', 'Bob1', 'B0bl'],
  ['full-width and invisible characters too', 'Ann', '\u0410\u200bｎｎ'],
  ['katakana for a Chinese character', '力', '\u30ab'],
  ['only the case of Cyrillic', 'Іван', 'іВАН'],
])('names that differ by %s count as the same', (_, a, b) => {
  expect(countAsSame(a, b)).toBe(true);
});

test('ordinary names stay distinct', () => {
  const names = [
    ...'Ann Anna Ana Ian Lan Ali All ILSE Lise Eli Ell Lia Ila Mila Milo Jose José Zoe Zoë Müller Muller'.split(
      ' ',
    ),
    ...'Bob1 Bob2 Bob_1 Иван Ivan Анна Алла Ольга Нина Νίκος Nikos 玩家 玩家甲 李雷 韩梅梅 민아 미나 😀 😃'.split(
      ' ',
    ),
  ];
  const pairs = names.flatMap((a, at) => names.slice(at + 1).map((b) => [a, b]));
  expect(pairs.filter(([a, b]) => countAsSame(a, b))).toEqual([]);
});
