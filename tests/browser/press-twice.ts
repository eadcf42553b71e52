/** A time for an input event. It must be after the page began, as the browser gives all earlier events the time 0. */
export async function secondAgo(page) {
  await page.waitForFunction(() => performance.now() > 1000);
  return Date.now() / 1000 - 1;
}

/**
 * Presses twice at one place, and lets the page change in between. The events carry their own times, so that the pause
 * between them is the same on a busy machine.
 */
export async function pressTwice({ page }, target, { input, pause = 0.15, meanwhile }) {
  const box = await target.boundingBox();
  const point = { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  const devtools = await page.context().newCDPSession(page);
  const eventsOf = (clickCount) =>
    input === 'touch'
      ? [
          { type: 'touchStart', touchPoints: [point] },
          { type: 'touchEnd', touchPoints: [] },
        ]
      : ['mousePressed', 'mouseReleased'].map((type) => ({ type, ...point, button: 'left', clickCount }));
  const method = input === 'touch' ? 'Input.dispatchTouchEvent' : 'Input.dispatchMouseEvent';
  const press = (timestamp, count) =>
    Promise.all(eventsOf(count).map((event) => devtools.send(method, { ...event, timestamp })));
  const start = await secondAgo(page);
  await press(start, 1);
  await meanwhile();
  await press(start + pause, 2);
  // The page shows the effect of a move in the frame after the board's.
  await page.evaluate(
    () => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))),
  );
}
