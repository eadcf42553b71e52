import { expect, test } from 'vitest';
import { DEFAULT_KEYS, rebind, withDefaultKeys } from './keys.js';

test('a key is taken from the action that had it', () => {
  expect(rebind(DEFAULT_KEYS, 'mark', ' ')).toEqual({ ...DEFAULT_KEYS, mark: [' '], open: ['Enter'] });
});

test('no action is left without a key', () => {
  expect(rebind(DEFAULT_KEYS, 'mark', 'p')).toEqual({ ...DEFAULT_KEYS, mark: ['p'], pause: ['f'] });
});

test('a default key is not added where the player has bound it to something else', () => {
  expect(withDefaultKeys({ open: ['1'] })).toMatchObject({ open: ['1'], beginner: [], intermediate: ['2'] });
});
