/** The review beside a replay: the move in hand, the count of each kind of move, and the hesitations. */
import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { MAX_REVIEWED_MOVES } from '../../../coach/limits.js';
import { JUDGEMENTS, type Judgement } from '../../../coach/review/judge.js';
import type { Hesitation, Review } from '../../../coach/review/review.js';
import type { ReplayViewer } from '../../../play/coaching/replay-viewer.js';
import { useMessages } from '../../app/messages.js';
import { Sentence, Turner } from '../../components/explanation.js';
import { Sign } from './timeline.js';

/** With no move in hand it sums the game up, under what is said `about` it. */
export function Comment({
  viewer,
  about: heading,
}: {
  viewer: ReplayViewer;
  about: JSX.Element;
}): JSX.Element {
  const words = useMessages();
  const t = words.review;
  const { page, review, recording } = viewer;
  const { selected } = viewer.frame;
  const noReview = {
    pending: words.coach.thinking,
    'too-long': t.tooLong(MAX_REVIEWED_MOVES),
    failed: words.coach.remarks.failed,
  };
  const overall =
    typeof review === 'string' ? noReview[review] : t.survival(review.survival, review.approximate);
  const section = useRef<HTMLElement>(null);
  useEffect(() => {
    if (selected) section.current?.scrollIntoView({ block: 'nearest' });
  }, [selected?.index]);
  const { name, about } = t.judgements[selected?.move.judgement ?? 'first'];
  return (
    <section class="explanation" ref={section} aria-label={t.name}>
      <p aria-live="polite">
        {selected ? (
          <>
            <strong>
              {selected.hesitation ? (
                t.hesitated(selected.hesitation.duration)
              ) : (
                <>
                  <Sign judgement={selected.move.judgement} /> {name}
                </>
              )}
            </strong>{' '}
            <small>
              {[
                t.move(selected.index + 1),
                ...(selected.move.risk > 0 && !selected.hesitation ? [t.risk(selected.move.risk)] : []),
              ].join(' · ')}
            </small>
            <br />
            {page ? <Sentence page={page} board={recording.board} /> : selected.answered && about}
          </>
        ) : (
          <>
            <strong>{heading}</strong>
            <br />
            {overall} <span class="muted">{typeof review !== 'string' && words.replay.tip}</span>
          </>
        )}
      </p>
      <Turner
        at={selected?.at ?? 0}
        pages={selected?.answered ? selected.pages.length : 1}
        turn={(pages) => viewer.turn(pages)}
      />
    </section>
  );
}

export function Findings({
  viewer,
  review,
  pause,
}: {
  viewer: ReplayViewer;
  review: Review;
  pause: () => void;
}): JSX.Element {
  const t = useMessages().review;
  const indicesOf = (judgement: Judgement): number[] =>
    [...review.moves.keys()].filter((index) => review.moves[index].judgement === judgement);
  const look = (index: number, hesitation?: Hesitation): void => {
    pause();
    viewer.select(index, hesitation);
  };
  /** Each press goes on to the next move of the kind. */
  const lookAtNext = (indices: number[]): void =>
    look(indices.find((index) => index > (viewer.frame.selected?.index ?? -1)) ?? indices[0]);
  return (
    <>
      <div class="judgement-counts">
        {JUDGEMENTS.filter((judgement) => judgement !== 'first').map((judgement) => {
          const indices = indicesOf(judgement);
          const { name, about } = t.judgements[judgement];
          return (
            indices.length > 0 && (
              <button key={judgement} type="button" title={about} onClick={() => lookAtNext(indices)}>
                <Sign judgement={judgement} /> {name} <b>{indices.length}</b>
              </button>
            )
          );
        })}
      </div>
      {review.hesitations.length > 0 && (
        <section class="hesitations">
          <h3>{t.hesitations}</h3>
          {review.hesitations.map((hesitation) => (
            <button key={hesitation.move} type="button" onClick={() => look(hesitation.move, hesitation)}>
              <b>{t.seconds(hesitation.duration)}</b> {t.safeCells(hesitation)}
            </button>
          ))}
        </section>
      )}
    </>
  );
}
