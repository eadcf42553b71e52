/** A contest for a whole room to read: how to join, a countdown, everyone's progress, and then a podium. It takes no input. */
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { clockTime, raceTime } from '../../../../i18n/numbers.js';
import { describeRules } from '../../../../i18n/sentences/contests.js';
import { makeContestCode, makeContestLink } from '../../../../play/contest/link.js';
import type { Contest, Standing } from '../../../../protocol/contests.js';
import { useApp } from '../../../app/context.js';
import { useMessages } from '../../../app/messages.js';
import { useAbortableEffect } from '../../../components/hooks.js';
import { useContestMessages } from '../messages.js';
import { NoPublicAddress, QrCode, usePublicAddresses } from '../parts/invitation.js';
import { ProgressBars } from '../parts/progress-bars.js';
import { ConnectionAlert, Countdown, NoContest } from '../parts/status.js';
import { type OpenContest, useContest } from '../use-contest.js';
import { FittedList } from './fitted-list.js';
import './projector.css';

/** Players who are level share a rank, so the first three places can hold more than three. */
const MOST_ON_PODIUM = 5;

/** On the podium, a name of more characters than this is set smaller. */
const LONG_NAME = 10;

/** Keeps the screen from going dark. Browsers allow this only over HTTPS or on the server's own machine. */
function useWakeLock(): void {
  useAbortableEffect((signal) => {
    const request = async (): Promise<void> => {
      const lock = document.hidden ? undefined : await navigator.wakeLock?.request('screen').catch(() => {});
      if (signal.aborted) lock?.release();
      else signal.addEventListener('abort', () => lock?.release());
    };
    request();
    document.addEventListener('visibilitychange', request, { signal });
  }, []);
}

function HowToJoin({ account, feed }: OpenContest): JSX.Element {
  const { invite } = useContestMessages().contests;
  const addresses = usePublicAddresses(account.client);
  const link = addresses?.[0] && makeContestLink(addresses[0], feed.id);
  return (
    <section class="how-to-join" aria-label={invite.scan}>
      {addresses?.length === 0 && <NoPublicAddress />}
      {link && (
        <>
          <h2>{invite.scan}</h2>
          <QrCode text={link} />
          <b>{invite.code(makeContestCode(feed.id))}</b>
          <p>
            {link.replace(/^http:\/\/|#.*/g, '')}
            <wbr />
            {new URL(link).hash}
          </p>
        </>
      )}
    </section>
  );
}

/** A time is shown only once every board is won. Before that it would seem to contradict the order. */
function Standings({ lines }: { lines: readonly Standing[] }): JSX.Element {
  const { words } = useContestMessages();
  return (
    <FittedList label={words.standings} itemSize={{ width: 12, height: 1.9 }}>
      {lines.map((line) => (
        <li key={line.player} class="racer">
          <span>{line.rank}</span>
          <bdi>{line.name}</bdi>
          <span>{line.won === line.percents.length && clockTime(Math.floor(line.time / 1000))}</span>
          <ProgressBars line={line} />
        </li>
      ))}
    </FittedList>
  );
}

function Lobby({ contest: { standings, players } }: { contest: Contest }): JSX.Element {
  const { contests, words } = useContestMessages();
  return (
    <section class="room">
      <h2>{players === 0 ? words.nobody : words.players(players)}</h2>
      <FittedList label={contests.lobby} itemSize={{ width: 8, height: 1.5 }}>
        {standings.map(({ player, name }) => (
          <li key={player}>
            <bdi>{name}</bdi>
          </li>
        ))}
      </FittedList>
    </section>
  );
}

function Results({ contest: { standings } }: { contest: Contest }): JSX.Element {
  const { contests } = useContestMessages();
  const best = standings.slice(0, MOST_ON_PODIUM).filter(({ rank, solved }) => rank <= 3 && solved > 0);
  const others = standings.slice(best.length);
  return (
    <>
      {best.length > 0 && (
        <ol class="podium" aria-label={contests.podium}>
          {best.map(({ player, rank, name, won, solved, time }) => (
            <li key={player} data-rank={rank}>
              <bdi class={name.length > LONG_NAME ? 'long' : ''}>{name}</bdi>
              <div>
                <b>{rank}</b>
                <span>{contests.boardsWon(won)}</span>
                <span>
                  3BV {solved} · {raceTime(time)}
                </span>
              </div>
            </li>
          ))}
        </ol>
      )}
      {others.length > 0 && <Standings lines={others} />}
    </>
  );
}

function Projector({ open, contest }: { open: OpenContest; contest: Contest }): JSX.Element {
  const { screenTitle } = useApp();
  const t = useMessages();
  const { contests, words } = useContestMessages();
  const { feed } = open;
  const { state } = feed;
  useWakeLock();
  useLayoutEffect(() => {
    feed.showAll();
    screenTitle.value = `${contest.name} · ${t.screens.compete}`;
    return () => (screenTitle.value = null);
  }, [t]);
  return (
    <main class="projector" data-screen="projector" data-state={state}>
      <header>
        <div>
          <h1>
            <bdi>{contest.name}</bdi>
          </h1>
          <p>{describeRules(contest, t, words)}</p>
          <ConnectionAlert feed={feed} />
        </div>
        <Countdown feed={feed} />
      </header>
      <div class="stage">
        {!feed.isOver && !contest.locked && <HowToJoin {...open} />}
        {state !== 'waiting' && contest.players === 0 && (
          <h2>{feed.isOver ? contests.nobodyPlayed : words.nobody}</h2>
        )}
        {state === 'waiting' && <Lobby contest={contest} />}
        {(state === 'open' || state === 'closing') && <Standings lines={contest.standings} />}
        {state === 'closed' && <Results contest={contest} />}
      </div>
    </main>
  );
}

export default function ProjectorScreen({ id }: { id: string }): JSX.Element {
  const open = useContest(id);
  const contest = open?.feed.contest;
  return open && contest ? <Projector open={open} contest={contest} /> : <NoContest feed={open?.feed} />;
}
