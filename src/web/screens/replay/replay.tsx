/** The replay screen: a finished game that can be played back, with the coach's review and its statistics. */
import { untracked, useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { letteredMark } from '../../../coach/explanation/page.js';
import { replayOf } from '../../../formats/native/replay-file.js';
import { toStorable } from '../../../formats/native/storable.js';
import type { OpenedReplay } from '../../../formats/opened.js';
import { keepsMinesHidden, ReplayViewer } from '../../../play/coaching/replay-viewer.js';
import { playFromReplay } from '../../../play/game/daily.js';
import { resultOf } from '../../../play/history/summary.js';
import type { Recording } from '../../../replay/recording.js';
import { useApp } from '../../app/context.js';
import { useMessages } from '../../app/messages.js';
import type { Examples } from '../../app/open-file.js';
import { PLAY } from '../../app/router.js';
import { StaticBoard } from '../../components/board/static-board.js';
import { ZoomForOdds } from '../../components/board/zoom-button.js';
import { Button } from '../../components/buttons.js';
import { useAbortableEffect, useCoachClient } from '../../components/hooks.js';
import { BoardScreen } from '../../components/screen/board-screen.js';
import { saveOnLeaving } from '../../platform/tab-state.js';
import { AddToGames } from './add-to-games.js';
import { ExampleBar } from './example-bar.js';
import { replayViews } from './kept-view.js';
import { Measures } from './measures.js';
import { PlaybackControls } from './playback-controls.js';
import { Commentary, Findings } from './review.js';
import { ShareButton } from './sharing.js';
import { GameTimeSplit } from './time-split.js';
import './replay.css';

function ReplayBoard({ viewer, cameraKey }: { viewer: ReplayViewer; cameraKey: string }): JSX.Element {
  const { frame, page, chances } = viewer;
  const { playback, selected, looks } = frame;
  const cell = selected?.move.move?.cell;
  // The selected move's cell gets a mark of its own, unless the coach's page marks it.
  const marks = useMemo(() => {
    const pageMarks = page?.marks ?? [];
    if (cell === undefined || pageMarks.some(({ cells }) => cells.includes(cell))) return pageMarks;
    return [...pageMarks, letteredMark('pattern', [cell], '')];
  }, [page, cell]);
  return (
    <StaticBoard
      cameraKey={cameraKey}
      board={playback.game.board}
      looks={looks}
      pressed={selected ? [] : playback.mouse.pressed()}
      marks={marks}
      risks={chances?.risks}
      // The pointer would hide the letters of a proof.
      trail={page ? [] : viewer.trail()}
      fatal={playback.game.exploded[0]}
    />
  );
}

interface ReplayProps {
  /** A replay, or the game that has just ended. That opens at its end, as the player has just seen it. */
  readonly source: OpenedReplay | { kind: 'just-played'; recording: Recording; player: string };
  /** Whether the player opened it from a file, and so may add it to their games. */
  readonly isFile?: boolean;
  /** Set if the replay is opened at one of several examples. */
  readonly examples?: Examples;
}

export default function ReplayScreen({ source, isFile, examples }: ReplayProps): JSX.Element {
  const app = useApp();
  const { controller, router, reducedMotion } = app;
  const t = useMessages();
  const justPlayed = source.kind === 'just-played';
  const replay = useMemo(() => (justPlayed ? replayOf(source.recording, source.player) : source), []);
  const client = useCoachClient();
  const entry = useMemo(() => router.current?.key ?? '', []);
  const kept = useMemo(() => untracked(() => replayViews.get(entry)), []);
  const createViewer = (): ReplayViewer => {
    const hideMines = keepsMinesHidden(app, replay.recording);
    const move = examples?.moments[examples.at].move;
    const created = new ReplayViewer(replay.recording, client, { hideMines, place: kept?.place, move });
    if (justPlayed && !kept) created.seek(Infinity);
    return created;
  };
  // Without `untracked`, this whole screen would render again at every frame of the replay.
  const viewer = useMemo(() => untracked(createViewer), []);
  const playing = useSignal(!justPlayed && !examples && !kept && !reducedMotion.peek());
  const speed = useSignal(kept?.speed ?? 1);
  const showsAllFigures = useSignal(kept?.showsAllFigures ?? false);
  const keepView = (): void =>
    replayViews.set(entry, {
      place: viewer.place,
      speed: speed.value,
      showsAllFigures: showsAllFigures.value,
    });
  useAbortableEffect((signal) => saveOnLeaving(keepView, signal), []);
  // The replay shows every mine, so a restart of this game can no longer be taken back.
  useLayoutEffect(() => {
    if (controller.wayBack.gameId === replay.recording.id) controller.wayBack.close();
  }, []);

  const playFromHere = async (): Promise<void> => {
    await playFromReplay(app, toStorable(viewer.recordingSoFar));
    router.open(PLAY);
  };
  const { game, duration } = viewer.whole;
  const result = game.over ? t.shortResults[resultOf(game)] : t.review.unfinished;
  return (
    <BoardScreen
      name="replay"
      title={`${t.boardName(game.board)} · ${result} · ${t.time(duration)}`}
      size={game.board}
      board={
        <>
          <ReplayBoard viewer={viewer} cameraKey={`replay ${entry}`} />
          {viewer.showsOdds && <ZoomForOdds />}
          <PlaybackControls viewer={viewer} playing={playing} speed={speed} />
        </>
      }
    >
      {examples && <ExampleBar examples={examples} />}
      <div class="panel-body">
        <Commentary viewer={viewer} replay={replay}>
          {isFile && game.over && <AddToGames replay={replay} />}
        </Commentary>
        <Findings viewer={viewer} onSelect={() => (playing.value = false)} />
        <GameTimeSplit viewer={viewer} />
        <Measures viewer={viewer} showsAll={showsAllFigures} />
        {controller.session.state.status === 'playing' && <small>{t.replay.keepsGame}</small>}
      </div>
      <div class="replay-actions">
        <Button class="primary" label={t.replay.playFromHere} onClick={playFromHere} />
        {viewer.hidesMines && <Button label={t.review.showMines} onClick={() => viewer.showMines()} />}
        <ShareButton replay={replay} />
      </div>
    </BoardScreen>
  );
}
