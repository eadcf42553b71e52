import { expect, test } from 'vitest';
import { DoublePressGuard } from './double-press.js';

const SPACE = { key: ' ' };
const CLICK = { action: 'press', button: 0, shift: false, x: 3, y: 4 };

/** Whether each of the later inputs is dropped, once the first has armed the guard. */
function dropsAfter(first, ...later) {
  const guard = new DoublePressGuard();
  guard.drops(first, 1000);
  guard.arm();
  return later.map(([input, wait]) => guard.drops(input, 1000 + wait));
}

test('a doubled or held key is dropped, until there is a pause', () => {
  expect(dropsAfter(SPACE, [SPACE, 200], [SPACE, 400], [SPACE, 800], [SPACE, 850])).toEqual([
    true,
    true,
    false,
    false,
  ]);
});

test('another key ends the guard, and a key that only leaves is never dropped', () => {
  expect(dropsAfter(SPACE, [{ key: 'l' }, 50], [SPACE, 100])).toEqual([false, false]);
  expect(dropsAfter({ key: 'q' }, [{ key: 'q' }, 50])).toEqual([false]);
});

test('the second press of a double click is dropped, even if the pointer slips', () => {
  const release = { ...CLICK, action: 'release' };
  expect(dropsAfter(CLICK, [release, 50], [{ ...CLICK, x: 4 }, 150])).toEqual([false, true]);
});
