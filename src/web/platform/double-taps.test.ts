import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { ignoreDoubleTaps } from './double-taps.js';

const button = (textContent) => {
  const element = { textContent, closest: () => element, matches: (selector) => selector === 'button' };
  return element;
};
const [RESUME, PAUSE] = [button('Resume'), button('Pause')];

let page: EventTarget;

/** Sends an event of a finger, and returns whether it got through. */
function send(type, timeStamp, { pointerId = 1, x = 0, target = RESUME } = {}) {
  const event = new Event(type, { cancelable: true });
  const fields = { timeStamp, pointerId, target, clientX: x, clientY: 0, pointerType: 'touch', detail: 1 };
  for (const [name, value] of Object.entries(fields)) Object.defineProperty(event, name, { value });
  return page.dispatchEvent(event);
}

beforeEach(() => {
  page = new EventTarget();
  vi.stubGlobal('addEventListener', page.addEventListener.bind(page));
  ignoreDoubleTaps();
});
afterEach(() => vi.unstubAllGlobals());

const tap = (at, finger?) =>
  ['pointerdown', 'pointerup', 'click'].map((type, step) => send(type, at + step, finger));
const THUMB = { pointerId: 9, x: 300, target: PAUSE };

test('a thumb that rests or slides elsewhere does not let the second half through', () => {
  expect(tap(0)).toEqual([true, true, true]);
  send('pointerdown', 50, THUMB);
  send('pointermove', 60, { ...THUMB, x: 305 });
  expect(tap(100, { pointerId: 2 })).toEqual([false, false, false]);
});

test('of two fingers that overlap, only the one that repeats a tap is ignored', () => {
  tap(0);
  const passed = [
    send('pointerdown', 100, { pointerId: 2 }),
    send('pointerdown', 110, THUMB),
    send('pointerup', 120, { pointerId: 2 }),
    send('pointerup', 130, THUMB),
  ];
  expect(passed).toEqual([false, true, false, true]);
});

test('a later click that has no press of its own, as from a screen reader, gets through', () => {
  tap(0);
  tap(100, { pointerId: 2 });
  expect(send('click', 5000)).toBe(true);
});
