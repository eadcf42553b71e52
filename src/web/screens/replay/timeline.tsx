/** A game along its time: the pace as a chart, and a mark for each move. */
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { type Judgement, NOTABLE_JUDGEMENTS } from '../../../coach/review/judge.js';
import type { Review } from '../../../coach/review/review.js';
import { decimal } from '../../../i18n/numbers.js';
import type { ReplayViewer } from '../../../play/coaching/replay-viewer.js';
import { useMessages } from '../../app/messages.js';

/** As a chess annotator writes them. Each kind has a sign as well as a colour. */
export const SIGNS: Record<Judgement, string> = {
  proven: '✓',
  forced: '!?',
  needless: '?',
  blunder: '??',
  'wrong-flag': '✕',
  'lucky-flag': '~',
  wasted: '·',
  first: '1',
  undecided: '–',
};

const MAX_BUTTONS = 100;

/** The pace at each step is the mean over this many steps to either side. */
const SMOOTHING = 3;

export function Sign({ judgement }: { judgement: Judgement }): JSX.Element {
  return (
    <span class="judgement-symbol" data-judgement={judgement} aria-hidden="true">
      {SIGNS[judgement]}
    </span>
  );
}

function paceOf({ solved }: Review, duration: number): number[] {
  const last = solved.length - 1;
  return solved.map((_, at) => {
    const [from, to] = [Math.max(0, at - SMOOTHING), Math.min(last, at + SMOOTHING)];
    return duration > 0
      ? Math.max(0, ((solved[to] - solved[from]) * 1000 * last) / ((to - from) * duration))
      : 0;
  });
}

function Chart({
  review,
  duration,
  look,
}: {
  review: Review;
  duration: number;
  look: (index: number) => void;
}): JSX.Element {
  const t = useMessages();
  const share = (time: number): number => (duration > 0 ? (100 * time) / duration : 0);
  const pace = paceOf(review, duration);
  const top = Math.max(0, ...pace);
  const line = pace.map(
    (speed, at) => `L${(100 * at) / (pace.length - 1)} ${40 - (38 * speed) / (top || 1)}`,
  );
  const ticks = (judgement: Judgement, y: number): string =>
    [
      ...new Set(
        review.moves.filter((move) => move.judgement === judgement).map(({ time }) => share(time).toFixed(1)),
      ),
    ]
      .map((x) => `M${x} ${y}v5`)
      .join('');
  const notable = [...review.moves.entries()].filter(([, { judgement }]) =>
    NOTABLE_JUDGEMENTS.includes(judgement),
  );
  return (
    <>
      <svg
        viewBox="0 0 100 52"
        preserveAspectRatio="none"
        role="img"
        aria-label={t.replay.pace(decimal(top))}
      >
        {review.hesitations.map(({ move, duration: length }) => (
          <rect key={move} x={share(review.moves[move].time - length)} width={share(length)} height="40" />
        ))}
        <path class="pace" d={`M0 40${line.join('')}V40z`} />
        <path data-judgement="proven" d={ticks('proven', 41)} />
        <path data-judgement="wasted" d={ticks('wasted', 47)} />
      </svg>
      <small aria-hidden="true">{t.replay.pace(decimal(top))}</small>
      {notable.slice(-MAX_BUTTONS).map(([index, { judgement, time }]) => (
        // The list beside the board reaches the same moves, with room for a finger or a key.
        <span
          key={index}
          class="mark"
          style={{ left: `${share(time)}%` }}
          title={t.review.judgements[judgement].name}
          onPointerDown={() => look(index)}
        >
          <Sign judgement={judgement} />
        </span>
      ))}
    </>
  );
}

export function Timeline({ viewer, pause }: { viewer: ReplayViewer; pause: () => void }): JSX.Element {
  const t = useMessages();
  const { review, duration } = viewer;
  const { time } = viewer.frame;
  const chart = useMemo(() => {
    const look = (index: number): void => {
      pause();
      viewer.select(index);
    };
    return typeof review !== 'string' && <Chart review={review} duration={duration} look={look} />;
  }, [review]);
  return (
    <div class="timeline">
      <input
        type="range"
        aria-label={t.figures.time}
        aria-valuetext={t.time(time)}
        min={0}
        max={duration}
        value={time}
        onInput={(event) => viewer.seek(event.currentTarget.valueAsNumber)}
      />
      {chart}
      <div class="playhead" style={{ left: `${duration > 0 ? (100 * time) / duration : 0}%` }} />
    </div>
  );
}
