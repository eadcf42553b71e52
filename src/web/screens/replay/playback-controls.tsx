import { type Signal, useSignal, useSignalEffect } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { shortSeconds } from '../../../i18n/numbers.js';
import type { ReplayViewer } from '../../../play/coaching/replay-viewer.js';
import { useMessages } from '../../app/messages.js';
import { Icon } from '../../components/icons.js';
import { Timeline } from './timeline.js';

const SPEEDS = [0.25, 0.5, 1, 2, 4, 8];

/** A tab that was hidden gets no frames, and must not leap ahead for them. */
const LONGEST_FRAME_MS = 250;

/** Play, pause, step, scrub and speed. */
export function Transport({
  viewer,
  playing,
}: {
  viewer: ReplayViewer;
  playing: Signal<boolean>;
}): JSX.Element {
  const t = useMessages();
  const speed = useSignal(1);

  useSignalEffect(() => {
    if (!playing.value) return undefined;
    let last: number | undefined;
    let frame = requestAnimationFrame(function advance(now) {
      // The frame that was asked for before a pause must not move on from the move that is looked at.
      if (!playing.peek()) return;
      viewer.seek(viewer.frame.time + Math.min(LONGEST_FRAME_MS, now - (last ?? now)) * speed.peek());
      last = now;
      if (viewer.ended) playing.value = false;
      else frame = requestAnimationFrame(advance);
    });
    return () => cancelAnimationFrame(frame);
  });

  const pause = (): void => {
    playing.value = false;
  };
  const toggle = (): void => {
    if (viewer.ended) viewer.rewind();
    playing.value = !playing.value;
  };
  const step = (by: 1 | -1): void => {
    pause();
    viewer.step(by);
  };
  useEffect(() => {
    const press = (event: KeyboardEvent): void => {
      const busy = (event.target as Element).closest(
        event.key === ' ' ? 'button, summary, select, [type=text]' : '.grid, select, [type=text]',
      );
      const act = { ' ': toggle, ArrowLeft: () => step(-1), ArrowRight: () => step(1) }[event.key];
      if (busy || !act || event.altKey) return;
      event.preventDefault();
      act();
    };
    // Ahead of the board's own cursor, which would take the arrows.
    addEventListener('keydown', press, true);
    return () => removeEventListener('keydown', press, true);
  }, []);

  return (
    <div class="playback-controls">
      <Timeline viewer={viewer} pause={pause} />
      <div class="buttons">
        <button
          type="button"
          class="square primary"
          aria-label={playing.value ? t.pause : t.replay.play}
          onClick={toggle}
        >
          <Icon name={playing.value ? 'pause' : 'play'} />
        </button>
        <button type="button" class="square" aria-label={t.replay.previous} onClick={() => step(-1)}>
          <Icon name="left" />
        </button>
        <button type="button" class="square" aria-label={t.replay.next} onClick={() => step(1)}>
          <Icon name="right" />
        </button>
        <span class="clock">
          {shortSeconds(viewer.frame.time)} <small>/ {shortSeconds(viewer.duration)}</small>
        </span>
        <select
          aria-label={t.replay.speed}
          value={speed.value}
          onChange={(event) => (speed.value = Number(event.currentTarget.value))}
        >
          {SPEEDS.map((one) => (
            <option key={one} value={one}>
              {one}×
            </option>
          ))}
        </select>
        <button type="button" aria-pressed={viewer.showsOdds} onClick={() => viewer.toggleOdds()}>
          {t.coach.odds}
        </button>
      </div>
    </div>
  );
}
