/** The smiley button, which starts a new game. Its mood shows the state of the current one. */
import type { JSX, TargetedPointerEvent } from 'preact';
import { useRef } from 'preact/hooks';
import { type App, useApp, useFirstScreenMessages } from '../../../app/context.js';

const EYES = 'M11.5 12.6v1.6M20.5 12.6v1.6';
const SMILE = 'M10 19.5a7 7 0 0 0 12 0';

/** Each mood is drawn with lines, and perhaps a filled shape. */
const MOODS = {
  calm: { lines: EYES + SMILE, shape: '' },
  tense: { lines: 'M11.5 11.4v2.4M20.5 11.4v2.4', shape: 'M16 18a3 3.4 0 1 0 .01 0z' },
  asleep: { lines: 'M9 14q2.5 2 5 0M18 14q2.5 2 5 0M13.5 21.5h5', shape: '' },
  won: {
    lines: 'M4 11.5h24M11 21.5q6 3.6 10.5-1',
    shape: 'M6.5 11h8.5v3a4.2 3.8 0 0 1-8.5 0zM17 11h8.5v3a4.2 3.8 0 0 1-8.5 0z',
  },
  lost: { lines: 'M9.5 11l4 4m0-4l-4 4M18.5 11l4 4m0-4l-4 4M11 23a6.5 6.5 0 0 1 10 0', shape: '' },
};

function moodOf({ controller, touchedCell }: App): keyof typeof MOODS {
  const { state, aiming } = controller.session;
  if (controller.hidden) return 'asleep';
  if (state.status === 'won' || state.status === 'lost') return state.status;
  return aiming || touchedCell.value !== null ? 'tense' : 'calm';
}

/** A finger that lands this close to the face's lower edge, in CSS pixels, was more likely meant for the board. */
const LOWER_RIM = 6;

export function Face(): JSX.Element {
  const app = useApp();
  const t = useFirstScreenMessages();
  const mood = moodOf(app);
  // Phones hand a tap that lands near a button to that button, but the press still tells where the finger was.
  const missed = useRef(false);
  const notePress = ({ pointerType, clientY, currentTarget }: TargetedPointerEvent<HTMLElement>): void => {
    missed.current =
      pointerType !== 'mouse' && clientY > currentTarget.getBoundingClientRect().bottom - LOWER_RIM;
  };
  const restart = ({ detail }: MouseEvent): void => {
    const isNearMiss = detail > 0 && missed.current && app.controller.session.game.status === 'playing';
    missed.current = false;
    if (!isNearMiss) app.controller.newGame();
  };
  return (
    <button
      type="button"
      class="plain face"
      data-mood={mood}
      data-repeats
      aria-label={t.restart}
      title={t.restart}
      onPointerDown={notePress}
      onClick={restart}
    >
      <svg viewBox="0 0 32 32" aria-hidden="true">
        <circle cx="16" cy="16" r="15" />
        <path class="lines" d={MOODS[mood].lines} />
        <path class="shape" d={MOODS[mood].shape} />
      </svg>
    </button>
  );
}
