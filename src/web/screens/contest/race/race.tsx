/** The screen on which a contest's boards are played. It has no pause, no hints and no way to start over. */
import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import * as v from 'valibot';
import type { BoardView } from '../../../../board/board.js';
import type { Race } from '../../../../play/contest/race.js';
import type { Contest } from '../../../../protocol/contests.js';
import { useApp, useFirstScreenMessages } from '../../../app/context.js';
import { useAbortableEffect } from '../../../components/hooks.js';
import { BoardScreen } from '../../../components/screen/board-screen.js';
import { tabSignal } from '../../../platform/tab-state.js';
import { Announcer } from '../../play/board/announcer.js';
import { mountGameBoard } from '../../play/board/game-binding.js';
import { Counter } from '../../play/toolbar/counter.js';
import { useContestMessages } from '../messages.js';
import { NoContest } from '../parts/status.js';
import { type OpenContest, useContest, useRace } from '../use-contest.js';
import { RacePanel } from './race-panel.js';
import './race.css';

const CLOCK_TICK_MS = 100;

const tapFlags = tabSignal('contest tap flags', v.boolean(), false);

function RaceBoard({ race }: { race: Race }): JSX.Element {
  const app = useApp();
  const element = useRef<HTMLDivElement>(null);
  const board = useRef<BoardView>(null);
  useAbortableEffect(
    (signal) => {
      board.current = mountGameBoard(
        app,
        { played: race, tapFlags, cameraKey: 'contest' },
        element.current as HTMLElement,
        signal,
      );
    },
    [race],
  );
  // A keyboard user goes from the board to the button that follows it, and back to the next board.
  const { stage } = race;
  useLayoutEffect(() => {
    if (stage === 'ready') tapFlags.value = false;
    if (!board.current?.usedByKeyboard) return;
    if (stage === 'ended' || stage === 'elsewhere')
      document.querySelector<HTMLElement>('.race-actions .primary')?.focus();
    else board.current.focus();
  }, [stage]);
  return (
    <>
      <div class="board-area" ref={element} />
      <Announcer played={race} />
    </>
  );
}

/** The clock includes the penalties, so that it jumps when a mine is hit. */
function Counters({ race, isOver }: { race: Race; isOver: boolean }): JSX.Element {
  const t = useFirstScreenMessages();
  const read = (): number => Math.floor((race.session.time + race.penalties.time) / 1000);
  const seconds = useSignal(0);
  useLayoutEffect(() => {
    seconds.value = read();
    if (isOver) return undefined;
    const timer = setInterval(() => (seconds.value = read()), CLOCK_TICK_MS);
    return () => clearInterval(timer);
  }, [race.session, isOver]);
  const { minesLeft } = race.session.state;
  return (
    <div class="counters">
      <Counter role="img" icon="flag" value={minesLeft} label={t.minesLeftNow(minesLeft)} />
      <Counter role="timer" icon="clock" value={seconds.value} label={t.elapsed(seconds.value)} />
    </div>
  );
}

interface RaceProps {
  readonly id: string;
  /** Whether the previous entry of the browser's history is the contest's page. */
  readonly isFromPage?: boolean;
}

function EnteredRace({
  open,
  contest,
  isFromPage,
}: {
  open: OpenContest;
  contest: Contest;
  isFromPage?: boolean;
}): JSX.Element | null {
  const { router } = useApp();
  const { words } = useContestMessages();
  const race = useRace(open);
  const { feed } = open;
  const showPage = (): void =>
    isFromPage ? router.back() : router.replace('#/compete/:id', { id: feed.id });
  // After the end, a board that was played stays in view until the player leaves it.
  const hasBoard =
    race !== null && (race.stage !== 'ready' || (feed.state === 'open' && race.nextBoard !== null));
  useLayoutEffect(() => void (hasBoard || showPage()), [hasBoard]);
  if (!race || !hasBoard) return null;
  return (
    <BoardScreen
      name="race"
      title={words.boardOf(race.board, contest.boards)}
      tools={<Counters race={race} isOver={feed.isOver} />}
      size={race.session.game.board}
      board={<RaceBoard race={race} />}
    >
      <RacePanel feed={feed} contest={contest} race={race} tapFlags={tapFlags} onStandings={showPage} />
    </BoardScreen>
  );
}

export default function RaceScreen({ id, isFromPage }: RaceProps): JSX.Element {
  const open = useContest(id);
  const contest = open?.feed.contest;
  return open && contest ? (
    <EnteredRace open={open} contest={contest} isFromPage={isFromPage} />
  ) : (
    <NoContest feed={open?.feed} />
  );
}
