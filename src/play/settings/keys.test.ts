import { expect, test } from 'vitest';
import { DEFAULT_KEYS, rebind } from './keys.js';

test('a key is taken from the action that had it', () => {
  expect(rebind(DEFAULT_KEYS, 'mark', ' ')).toEqual({ ...DEFAULT_KEYS, mark: [' '], open: ['Enter'] });
});

test('no action is left without a key', () => {
  expect(rebind(DEFAULT_KEYS, 'mark', 'p')).toEqual({ ...DEFAULT_KEYS, mark: ['p'], pause: ['f'] });
});
