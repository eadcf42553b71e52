/** The review beside a replay: the coach's comment, a count of each kind of move, and the longest hesitations. */
import type { JSX, RenderableProps } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { MAX_REVIEWED_MOVES } from '../../../coach/limits.js';
import { JUDGEMENTS } from '../../../coach/review/judge.js';
import type { Hesitation } from '../../../coach/review/review.js';
import type { OpenedReplay } from '../../../formats/opened.js';
import type { ReplayViewer } from '../../../play/coaching/replay-viewer.js';
import { useMessages } from '../../app/messages.js';
import { PageButtons, PageText } from '../../components/explanation.js';
import { JudgementSymbol } from './timeline.js';

interface ReviewProps {
  readonly viewer: ReplayViewer;
  readonly replay: OpenedReplay;
}

/** Who played the game and when, and then the review's overall verdict, or why there is none. */
function GameSummary({ viewer: { review }, replay }: ReviewProps): JSX.Element {
  const t = useMessages();
  const { player, dateIsLocal, recording } = replay;
  // A date with no zone is stored as if it were UTC, so in UTC it reads as its file has it.
  const timeZone = dateIsLocal ? 'UTC' : undefined;
  const dates = new Intl.DateTimeFormat(t.locale, { dateStyle: 'medium', timeZone });
  const day = recording.date > 0 && dates.format(recording.date);
  const noReview = {
    pending: t.coach.thinking,
    'too-long': t.review.tooLong(MAX_REVIEWED_MOVES),
    failed: t.coach.remarks.failed,
  };
  return (
    <>
      <strong>
        <bdi>{player}</bdi>
        {player && day && ' · '}
        {day}
      </strong>
      <br />
      {typeof review === 'string' ? noReview[review] : t.review.survival(review.survival, review.approximate)}
    </>
  );
}

function MoveComment({ viewer: { frame, page, recording } }: { viewer: ReplayViewer }): JSX.Element | null {
  const t = useMessages().review;
  if (!frame.selected) return null;
  const { index, move, hesitation, answered } = frame.selected;
  const { name, about } = t.judgements[move.judgement];
  const risk = move.risk > 0 && !hesitation ? ` · ${t.risk(move.risk)}` : '';
  return (
    <>
      <strong>
        {!hesitation && <JudgementSymbol judgement={move.judgement} />}{' '}
        {hesitation ? t.hesitated(hesitation.duration) : name}
      </strong>{' '}
      <small>{t.move(index + 1) + risk}</small>
      <br />
      {page ? <PageText page={page} board={recording.board} /> : answered && about}
    </>
  );
}

/** Comments on the selected move, or with none selected, on the whole game. Any children then replace its tip. */
export function Commentary({ viewer, replay, children }: RenderableProps<ReviewProps>): JSX.Element {
  const t = useMessages();
  const { selected } = viewer.frame;
  const section = useRef<HTMLElement>(null);
  useEffect(() => {
    if (selected) section.current?.scrollIntoView({ block: 'nearest' });
  }, [selected?.index, selected?.hesitation]);
  return (
    <section class="explanation" ref={section} aria-label={t.review.name}>
      <p aria-live="polite">
        {selected ? <MoveComment viewer={viewer} /> : <GameSummary viewer={viewer} replay={replay} />}
      </p>
      {selected && (
        <PageButtons at={selected.at} count={selected.pages.length} onTurn={(by) => viewer.turn(by)} />
      )}
      {!selected && (children || (typeof viewer.review !== 'string' && <small>{t.replay.tip}</small>))}
    </section>
  );
}

/** Buttons that select a move: one for each judgement that occurs, and one for each hesitation. */
export function Findings(props: { viewer: ReplayViewer; onSelect(): void }): JSX.Element | null {
  const { viewer, onSelect } = props;
  const t = useMessages().review;
  const { review } = viewer;
  if (typeof review === 'string') return null;
  const select = (index: number, hesitation?: Hesitation): void => {
    onSelect();
    viewer.select(index, hesitation);
  };
  const selectNext = (indices: number[]): void =>
    select(indices.find((index) => index > (viewer.frame.selected?.index ?? -1)) ?? indices[0]);
  return (
    <>
      <div class="judgement-counts">
        {JUDGEMENTS.map((judgement) => {
          const indices = [...review.moves.keys()].filter((at) => review.moves[at].judgement === judgement);
          if (judgement === 'first' || indices.length === 0) return null;
          const { name, about } = t.judgements[judgement];
          return (
            <button key={judgement} type="button" title={about} onClick={() => selectNext(indices)}>
              <JudgementSymbol judgement={judgement} /> {name} <b>{indices.length}</b>
            </button>
          );
        })}
      </div>
      {review.hesitations.length > 0 && (
        <section class="stack tight hesitations">
          <h2>{t.hesitations}</h2>
          {review.hesitations.map((hesitation) => (
            <button key={hesitation.move} type="button" onClick={() => select(hesitation.move, hesitation)}>
              <b>{t.seconds(hesitation.duration)}</b> {t.safeCells(hesitation)}
            </button>
          ))}
        </section>
      )}
    </>
  );
}
