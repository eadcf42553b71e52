/** A player's own game on a board of a contest beside the winner's, turned the same way and on one clock. */
import { untracked, useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import * as v from 'valibot';
import { percent, shortSeconds } from '../../../../i18n/numbers.js';
import { describeRequestError } from '../../../../i18n/sentences/shared-hall.js';
import { type GamePlayhead, loadSideBySide, type SideBySide } from '../../../../play/contest/side-by-side.js';
import { resultOf } from '../../../../play/history/summary.js';
import { isTransient } from '../../../../protocol/client.js';
import type { Contest } from '../../../../protocol/contests.js';
import { pointerTrail } from '../../../../replay/pointer-trail.js';
import { useApp } from '../../../app/context.js';
import { useMessages } from '../../../app/messages.js';
import { StaticBoard } from '../../../components/board/static-board.js';
import { Button, IconButton } from '../../../components/buttons.js';
import { useServerWatch } from '../../../components/hall-requests.js';
import { useAbortableEffect, useAsync } from '../../../components/hooks.js';
import { ErrorAlert } from '../../../components/notice.js';
import { SPEEDS, SpeedSelect, usePlaybackClock } from '../../../components/playback.js';
import { ScreenBar } from '../../../components/screen/screen-bar.js';
import { ScrollingScreen } from '../../../components/screen/scrolling-screen.js';
import { saveOnLeaving, tabMap } from '../../../platform/tab-state.js';
import { useContestMessages } from '../messages.js';
import { NoContest } from '../parts/status.js';
import { type OpenContest, useContest } from '../use-contest.js';
import './compare.css';

/** By the key of the history's entry, so that a reload finds the same moment. */
const keptViews = tabMap('side by side', v.object({ time: v.number(), speed: v.picklist(SPEEDS) }));

function Side({ name, game, time }: { name: string; game: GamePlayhead; time: number }): JSX.Element {
  const t = useMessages();
  const { contests, words } = useContestMessages();
  const { recording, whole } = game;
  const { looks, playback, eventsPlayed } = game.at(time);
  const { solved, threeBV } = playback.figures();
  const hits = playback.game.minesSeen.size;
  const facts = [
    playback.game.over
      ? `${contests.results[resultOf(playback.game)]} · ${t.time(whole.duration)}`
      : percent(solved / threeBV),
    hits > 0 && words.hits(hits, (hits * (recording.contest?.penalty ?? 0)) / 1000),
  ];
  return (
    <figure>
      <figcaption>
        <bdi>{name}</bdi> <span>{facts.filter(Boolean).join(' · ')}</span>
      </figcaption>
      <StaticBoard
        board={recording.board}
        looks={looks}
        neverTurned
        pressed={playback.mouse.pressed()}
        trail={pointerTrail(recording, eventsPlayed - 1, (whole.startTime ?? 0) + time)}
        fatal={playback.game.exploded[0]}
      />
    </figure>
  );
}

function Viewer({ title, sides }: { title: string; sides: SideBySide }): JSX.Element {
  const { router, reducedMotion } = useApp();
  const t = useMessages();
  const entry = useMemo(() => router.current?.key ?? '', []);
  const kept = useMemo(() => untracked(() => keptViews.get(entry)), []);
  const time = useSignal(kept?.time ?? 0);
  const speed = useSignal(kept?.speed ?? 1);
  const playing = useSignal(!kept && !reducedMotion.peek());
  const duration = Math.max(...sides.map(({ game }) => game.whole.duration));
  usePlaybackClock(playing, speed, (elapsed) => {
    time.value = Math.min(duration, time.peek() + elapsed);
    return time.peek() === duration;
  });
  useAbortableEffect(
    (signal) => saveOnLeaving(() => keptViews.set(entry, { time: time.value, speed: speed.value }), signal),
    [],
  );
  const toggle = (): void => {
    if (time.value === duration) time.value = 0;
    playing.value = !playing.value;
  };
  return (
    <main class="board-layout side-by-side" data-screen="compare">
      <ScreenBar title={title} />
      <div class="sides">
        {sides.map((side) => (
          <Side key={side.game.recording.id} {...side} time={time.value} />
        ))}
      </div>
      <div class="one-clock">
        <IconButton
          class="primary"
          icon={playing.value ? 'pause' : 'play'}
          label={playing.value ? t.pause : t.replay.play}
          onClick={toggle}
        />
        <input
          type="range"
          aria-label={t.figures.time}
          aria-valuetext={t.time(time.value)}
          min={0}
          max={duration}
          value={time.value}
          onInput={(event) => (time.value = event.currentTarget.valueAsNumber)}
        />
        <b>{shortSeconds(time.value)}</b>
        <SpeedSelect speed={speed} />
      </div>
    </main>
  );
}

function Comparison({
  open,
  contest,
  board,
}: {
  open: OpenContest;
  contest: Contest;
  board: number;
}): JSX.Element {
  const t = useMessages();
  const { contests } = useContestMessages();
  const [loaded, reload] = useAsync(
    () => loadSideBySide(open.account.client, contest, board),
    [contest.state, contest.me?.player],
  );
  const { value: sides, error } = loaded.value ?? {};
  useServerWatch(isTransient(error), reload);
  if (sides) return <Viewer title={`${contests.sideBySide} · ${contests.board(board)}`} sides={sides} />;
  return (
    <ScrollingScreen name="contest" title={contests.sideBySide}>
      <section class="empty-state">
        {!error && <p class="note">{sides === null ? contests.nothingToCompare : t.compete.loading}</p>}
        <ErrorAlert>
          {error && t.compete.noReplay + t.coach.sentenceGap + describeRequestError(error, t)}
        </ErrorAlert>
        {error && <Button label={t.tryAgain} onClick={reload} />}
      </section>
    </ScrollingScreen>
  );
}

export default function CompareScreen({ id, board }: { id: string; board: string }): JSX.Element {
  const open = useContest(id);
  const contest = open?.feed.contest;
  return open && contest ? (
    <Comparison open={open} contest={contest} board={Number(board)} />
  ) : (
    <NoContest feed={open?.feed} />
  );
}
