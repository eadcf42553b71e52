import stringWidth from 'string-width';
import { expect, test } from 'vitest';
import { TERMINAL_MESSAGES } from '../../i18n/catalogues/terminal.js';
import { sanitise, table, widthOf, wrap } from './text.js';

const textsOf = (messages) =>
  Object.values(messages).flatMap((one) => (typeof one === 'object' ? textsOf(one) : String(one)));

test('the quick measure agrees with string-width on every message and glyph', () => {
  for (const text of [...textsOf(TERMINAL_MESSAGES), '▪⚑✱✹✗①┼', 'é👩‍👩‍👧ｱ']) {
    expect(widthOf(sanitise(text)), text).toBe(stringWidth(sanitise(text)));
  }
});

test('English needs nothing outside ASCII', () => {
  for (const text of textsOf(TERMINAL_MESSAGES.en))
    expect(sanitise(text, { ascii: true })).toBe(sanitise(text));
});

test('tables and wrapping count columns, not characters', () => {
  expect(
    table(
      [
        ['李雷', '5'],
        ['Ann', '10'],
      ],
      [1],
    ),
  ).toEqual(['李雷   5', 'Ann   10']);
  expect(wrap('翻开所有，格子 and then some', 9)).toEqual(['翻开所', '有，格子', 'and then', 'some']);
});
