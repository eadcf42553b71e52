/** Puts off work until the next frame has been painted, so that it cannot delay the frame that shows a move. */
const waiting: (() => void)[] = [];

/** All the work for one frame shares a frame callback and a timer, as those are a good part of a click's cost. */
export function afterFrame(work: () => void): void {
  if (waiting.push(work) > 1) return;
  requestAnimationFrame(() => {
    const due = waiting.splice(0);
    // A microtask each keeps one piece of work that throws from stopping the others.
    setTimeout(() => {
      for (const one of due) queueMicrotask(one);
    });
  });
}
