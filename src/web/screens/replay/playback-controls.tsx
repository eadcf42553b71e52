/** Plays a replay, and holds its controls: the timeline, play and pause, stepping by moves, the speed and the odds. */
import type { Signal } from '@preact/signals';
import type { JSX } from 'preact';
import { shortSeconds } from '../../../i18n/numbers.js';
import type { ReplayViewer } from '../../../play/coaching/replay-viewer.js';
import { useMessages } from '../../app/messages.js';
import { Button, IconButton } from '../../components/buttons.js';
import { useAbortableEffect } from '../../components/hooks.js';
import { SpeedSelect, usePlaybackClock } from '../../components/playback.js';
import { Timeline } from './timeline.js';

export function PlaybackControls(props: {
  viewer: ReplayViewer;
  playing: Signal<boolean>;
  speed: Signal<number>;
}): JSX.Element {
  const { viewer, playing, speed } = props;
  const t = useMessages();

  usePlaybackClock(playing, speed, (elapsed) => {
    viewer.seek(viewer.frame.time + elapsed);
    return viewer.ended;
  });

  const toggle = (): void => {
    if (viewer.ended) viewer.rewind();
    playing.value = !playing.value;
  };
  const step = (by: 1 | -1): void => {
    playing.value = false;
    viewer.step(by);
  };
  const handleKey = (event: KeyboardEvent): void => {
    const command = { ' ': toggle, ArrowLeft: () => step(-1), ArrowRight: () => step(1) }[event.key];
    const needsKey = event.key === ' ' ? 'dialog, button, summary, select' : 'dialog, .grid, select';
    if (!command || event.altKey || (event.target as Element).closest(needsKey)) return;
    event.preventDefault();
    command();
  };
  // This captures the keys ahead of the board, whose cursor would take the arrows.
  useAbortableEffect((signal) => addEventListener('keydown', handleKey, { signal, capture: true }), []);

  const label = playing.value ? t.pause : t.replay.play;
  return (
    <div class="stack playback-controls">
      <Timeline viewer={viewer} onSelect={() => (playing.value = false)} />
      <div class="buttons">
        <IconButton class="primary" icon={playing.value ? 'pause' : 'play'} label={label} onClick={toggle} />
        <IconButton icon="left" label={t.replay.previous} data-repeats onClick={() => step(-1)} />
        <IconButton icon="right" label={t.replay.next} data-repeats onClick={() => step(1)} />
        <span class="clock">
          {shortSeconds(viewer.frame.time)} <small>/ {shortSeconds(viewer.duration)}</small>
        </span>
        <SpeedSelect speed={speed} />
        <Button label={t.coach.odds} aria-pressed={viewer.showsOdds} onClick={() => viewer.toggleOdds()} />
      </div>
    </div>
  );
}
