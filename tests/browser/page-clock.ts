/**
 * Gives a page a clock that moves only when the test moves it. The game's time and all of its deadlines follow that
 * clock, so a slow machine cannot change what happens.
 *
 * A paused `page.clock` would stop animation frames too, and then the page would not draw. Here frames and timers
 * without a delay run as usual.
 */

/** Runs in the page, before its own scripts. */
function replaceClock() {
  const { setTimeout: realSetTimeout, clearTimeout: realClearTimeout } = window;
  const timers = new Map();
  let now = 0;
  // The ids count down, so that none is the id of a real timer.
  let lastId = 0;
  performance.now = () => now;
  window.setTimeout = (callback, length) => {
    if (!length) return realSetTimeout(callback);
    timers.set(--lastId, { callback, length, end: now + length });
    return lastId;
  };
  window.clearTimeout = (id) => timers.delete(id) || realClearTimeout(id);
  window.testClock = {
    hasTimer: (length) => [...timers.values()].some((timer) => timer.length === length),
    advance(milliseconds) {
      now += milliseconds;
      for (const [id, { callback, end }] of timers) {
        if (end > now) continue;
        timers.delete(id);
        callback();
      }
    },
  };
}

export function installClock(context) {
  return context.addInitScript(replaceClock);
}

export function advanceClock(page, milliseconds) {
  return page.evaluate((by) => testClock.advance(by), milliseconds);
}

/** Waits until the page has set a timer of exactly this length, and then lets that much time pass. */
export async function runOutTimer(page, milliseconds) {
  await page.waitForFunction((length) => testClock.hasTimer(length), milliseconds);
  await advanceClock(page, milliseconds);
}
