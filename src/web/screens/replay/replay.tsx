import { untracked, useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import { letteredMark } from '../../../coach/explanation/page.js';
import { boardOf } from '../../../formats/boards/board-of.js';
import { toStorable } from '../../../formats/native/storable.js';
import type { OpenedReplay } from '../../../formats/opened.js';
import { describeMeasures } from '../../../i18n/sentences/measures.js';
import { ReplayViewer } from '../../../play/coaching/replay-viewer.js';
import { continuationOf } from '../../../play/game/spec.js';
import { resultOf } from '../../../play/history/summary.js';
import { useApp } from '../../app/context.js';
import { useMessages } from '../../app/messages.js';
import { StaticBoard } from '../../components/board/static-board.js';
import { ScreenFrame } from '../../components/dialogs/full-screen.js';
import { createCoachClient } from '../../platform/workers.js';
import { Measures } from './measures.js';
import { Transport } from './playback-controls.js';
import { Comment, Findings } from './review.js';
import { Sharing } from './sharing.js';
import './replay.css';

function Picture({ viewer }: { viewer: ReplayViewer }): JSX.Element {
  const { frame, page, chances } = viewer;
  const { playback, selected, looks } = frame;
  const marks = useMemo(() => {
    const told = page?.marks ?? [];
    const cell = selected?.move.move?.cell;
    return cell === undefined || told.some(({ cells }) => cells.includes(cell))
      ? told
      : [...told, letteredMark('pattern', [cell], '')];
  }, [page, selected?.move]);
  const { board, exploded } = playback.game;
  // The pointer would hide the letters of a proof.
  const trail = page ? [] : viewer.trail();
  return (
    <StaticBoard
      board={board}
      looks={looks}
      pressed={selected ? [] : playback.mouse.pressed()}
      marks={marks}
      risks={chances?.risks}
      trail={trail}
      fatal={exploded[0]}
    />
  );
}

function LiveFigures({ viewer }: { viewer: ReplayViewer }): JSX.Element {
  const { language } = useApp();
  const { frame, figures } = viewer;
  return <Measures measures={describeMeasures(figures, frame.playback.figures(), language.value)} />;
}

function Marks({ viewer, pause }: { viewer: ReplayViewer; pause: () => void }): JSX.Element | null {
  const { review } = viewer;
  return typeof review !== 'string' ? <Findings viewer={viewer} review={review} pause={pause} /> : null;
}

/** With `reviewing` it opens at the end, as the player has just seen the game. */
export function ReplayRoom({ replay, reviewing }: { replay: OpenedReplay; reviewing: boolean }): JSX.Element {
  const { controller, room, reducedMotion } = useApp();
  const t = useMessages();
  const coachClient = useMemo(createCoachClient, []);
  const viewer = useMemo(() => {
    const made = new ReplayViewer(replay.recording, coachClient);
    // Untracked, or this whole screen would render again at every frame of the replay.
    if (reviewing) untracked(() => made.seek(Infinity));
    return made;
  }, []);
  const playing = useSignal(!reviewing && !reducedMotion.peek());
  useEffect(() => () => coachClient.close(), []);

  const playOn = (): void => {
    controller.start(continuationOf(toStorable(viewer.recordingSoFar)));
    room.value = null;
  };
  const { game, duration } = viewer.whole;
  const result = !game.over ? t.review.unfinished : t.shortResults[resultOf(game)];
  const { date } = replay.recording;
  // A date with no zone is held as if in UTC, where it reads as its file has it.
  const timeZone = replay.dateIsLocal ? 'UTC' : undefined;
  const day =
    date > 0 ? [new Intl.DateTimeFormat(t.locale, { dateStyle: 'medium', timeZone }).format(date)] : [];
  return (
    <ScreenFrame
      kind="replay"
      title={`${t.boardName(game.board)} · ${result} · ${t.time(duration)}`}
      board={
        <>
          <Picture viewer={viewer} />
          <Transport viewer={viewer} playing={playing} />
        </>
      }
    >
      <Comment
        viewer={viewer}
        about={
          <>
            <bdi>{replay.player}</bdi>
            {replay.player && date > 0 && ' · '}
            {day}
          </>
        }
      />
      <Marks viewer={viewer} pause={() => (playing.value = false)} />
      <LiveFigures viewer={viewer} />
      <div class="actions">
        <button type="button" onClick={playOn}>
          {t.replay.playFromHere}
        </button>
      </div>
      {controller.session.state.status === 'playing' && <small>{t.replay.keepsGame}</small>}
      <Sharing board={useMemo(() => boardOf(replay), [])} replay={replay} />
    </ScreenFrame>
  );
}
