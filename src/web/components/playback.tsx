/** What every screen that plays a recording needs: a clock that runs with the frames, and a choice of its speed. */
import { type Signal, useSignalEffect } from '@preact/signals';
import type { JSX } from 'preact';
import { useMessages } from '../app/messages.js';

export const SPEEDS = [0.25, 0.5, 1, 2, 4, 8];

/** A hidden tab gets no animation frames, and the replay must not leap ahead when it is shown again. */
const LONGEST_FRAME_MS = 250;

/** While `playing`, calls `advance` at each frame with the game time that has passed. It returns true at the end. */
export function usePlaybackClock(
  playing: Signal<boolean>,
  speed: Signal<number>,
  advance: (elapsed: number) => boolean,
): void {
  useSignalEffect(() => {
    if (!playing.value) return undefined;
    let last: number | undefined;
    let frame = requestAnimationFrame(function onFrame(now) {
      // A frame that was requested just before a pause must not move on from the selected move.
      if (!playing.peek()) return;
      const hasEnded = advance(Math.min(LONGEST_FRAME_MS, now - (last ?? now)) * speed.peek());
      last = now;
      if (hasEnded) playing.value = false;
      else frame = requestAnimationFrame(onFrame);
    });
    return () => cancelAnimationFrame(frame);
  });
}

export function SpeedSelect({ speed }: { speed: Signal<number> }): JSX.Element {
  return (
    <select
      aria-label={useMessages().replay.speed}
      value={speed.value}
      onChange={(event) => (speed.value = Number(event.currentTarget.value))}
    >
      {SPEEDS.map((option) => (
        <option key={option} value={option}>
          {option}×
        </option>
      ))}
    </select>
  );
}
