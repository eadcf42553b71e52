/** A replay's timeline: a slider, over a chart of the player's pace with a tick or a symbol for each move. */
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { type Judgement, NOTABLE_JUDGEMENTS } from '../../../coach/review/judge.js';
import type { Review } from '../../../coach/review/review.js';
import { decimal } from '../../../i18n/numbers.js';
import type { ReplayViewer } from '../../../play/coaching/replay-viewer.js';
import { useMessages } from '../../app/messages.js';

/** These follow chess annotation, so that a judgement is not told by its colour alone. */
const SYMBOLS: Record<Judgement, string> = {
  proven: '✓',
  forced: '!?',
  needless: '?',
  blunder: '??',
  'wrong-flag': '✕',
  'lucky-flag': '~',
  'unproven-flag': '~',
  wasted: '·',
  first: '1',
  undecided: '–',
};

/** The most symbols that are shown. In a game with more notable moves, the last ones get them. */
const MAX_SYMBOLS = 100;

/** The pace is a moving average, over this many samples to either side. */
const SMOOTHING = 3;

export function JudgementSymbol({ judgement }: { judgement: Judgement }): JSX.Element {
  return (
    <span class="judgement-symbol" data-judgement={judgement} aria-hidden="true">
      {SYMBOLS[judgement]}
    </span>
  );
}

function percentOf(part: number, whole: number): number {
  return whole > 0 ? (100 * part) / whole : 0;
}

/** Returns the 3BV solved per second at each of the review's evenly spaced samples. */
function paceOf({ solved }: Review, duration: number): number[] {
  const last = solved.length - 1;
  return solved.map((_, at) => {
    const [from, to] = [Math.max(0, at - SMOOTHING), Math.min(last, at + SMOOTHING)];
    const seconds = ((to - from) / last) * (duration / 1000);
    return seconds > 0 ? Math.max(0, (solved[to] - solved[from]) / seconds) : 0;
  });
}

function PaceChart(props: { review: Review; duration: number; onSelect(index: number): void }): JSX.Element {
  const { review, duration, onSelect } = props;
  const t = useMessages();
  const xOf = (time: number): number => percentOf(time, duration);
  const pace = paceOf(review, duration);
  const top = Math.max(0, ...pace);
  const label = t.replay.pace(decimal(top));
  // The pace fills the top 40 units of the chart's height, and two rows of ticks go below it.
  const line = pace.map(
    (speed, at) => `L${percentOf(at, pace.length - 1)} ${40 - (38 * speed) / (top || 1)}`,
  );
  const ticks = (judgement: Judgement, y: number): string => {
    const moves = review.moves.filter((move) => move.judgement === judgement);
    return [...new Set(moves.map(({ time }) => `M${xOf(time).toFixed(1)} ${y}v5`))].join('');
  };
  const notable = [...review.moves.entries()].filter(([, { judgement }]) =>
    NOTABLE_JUDGEMENTS.includes(judgement),
  );
  return (
    <>
      <svg viewBox="0 0 100 52" preserveAspectRatio="none" role="img" aria-label={label}>
        {review.hesitations.map(({ move, duration: length }) => (
          <rect key={move} x={xOf(review.moves[move].time - length)} width={xOf(length)} height="40" />
        ))}
        <path class="pace" d={`M0 40${line.join('')}V40z`} />
        <path data-judgement="proven" d={ticks('proven', 41)} />
        <path data-judgement="wasted" d={ticks('wasted', 47)} />
      </svg>
      <small aria-hidden="true">{label}</small>
      {notable.slice(-MAX_SYMBOLS).map(([index, { judgement, time }]) => (
        // These are too small to be buttons. The list beside the board reaches the same moves by finger or by key.
        <span
          key={index}
          class="mark"
          style={{ left: `${xOf(time)}%` }}
          title={t.review.judgements[judgement].name}
          onPointerDown={() => onSelect(index)}
        >
          <JudgementSymbol judgement={judgement} />
        </span>
      ))}
    </>
  );
}

export function Timeline({ viewer, onSelect }: { viewer: ReplayViewer; onSelect(): void }): JSX.Element {
  const t = useMessages();
  const { review, duration } = viewer;
  const { time } = viewer.frame;
  // The timeline renders at every frame, and the chart must not.
  const chart = useMemo(() => {
    const select = (index: number): void => {
      onSelect();
      viewer.select(index);
    };
    return typeof review !== 'string' && <PaceChart review={review} duration={duration} onSelect={select} />;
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
      <div class="playhead" style={{ left: `${percentOf(time, duration)}%` }} />
    </div>
  );
}
