/** A contest's page, to which its link leads: joining, the lobby or the standings, and the organiser's controls. */
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import * as v from 'valibot';
import { describeRules } from '../../../../i18n/sentences/contests.js';
import type { Race } from '../../../../play/contest/race.js';
import type { Contest } from '../../../../protocol/contests.js';
import { useApp } from '../../../app/context.js';
import { useMessages } from '../../../app/messages.js';
import { useDateFormat } from '../../../components/records/date-format.js';
import { Column, ScrollingScreen } from '../../../components/screen/scrolling-screen.js';
import { tabMap } from '../../../platform/tab-state.js';
import { useContestMessages } from '../messages.js';
import { ConnectionAlert, Countdown, NoContest } from '../parts/status.js';
import { type OpenContest, useContest, useRace } from '../use-contest.js';
import { InviteCard } from './invite-card.js';
import { OrganiserCard } from './organiser-card.js';
import { PlayerCard } from './player-card.js';
import { StandingsCard } from './standings-card.js';
import './page.css';

/** The entries of the browser's history that have led on to the board, and so must not do it again after Back. */
const ledToBoard = tabMap('contest pages', v.boolean());

/** Opens the board for a player whose first board is ready, or whose clock is running. */
function useLeadToBoard({ feed }: OpenContest, race: Race | null): void {
  const { router } = useApp();
  const isFirst = feed.contest?.me?.percents.every((percent) => percent === null);
  const isDue = feed.state === 'open' && race !== null && (isFirst || race.stage === 'playing');
  useLayoutEffect(() => {
    const entry = router.current?.key ?? '';
    if (!isDue || ledToBoard.get(entry)) return;
    ledToBoard.set(entry, true);
    router.open('#/compete/:id/play', { id: feed.id, isFromPage: true });
  }, [isDue]);
  // The board's code is fetched in the lobby, so that a whole room does not ask for it in the first second.
  useLayoutEffect(() => void import('../race/race.js').catch(() => {}), []);
}

function ContestPage({ open, contest }: { open: OpenContest; contest: Contest }): JSX.Element {
  const t = useMessages();
  const { contests, race: words } = useContestMessages();
  const formatDate = useDateFormat('minute');
  const { feed } = open;
  const race = useRace(open);
  const { name, isOrganiser, opens, closes } = contest;
  const { isOver } = feed;
  useLeadToBoard(open, race);
  useLayoutEffect(() => void (isOrganiser && feed.showAll()), [isOrganiser]);
  return (
    <ScrollingScreen name="contest" title={contests.contest}>
      <section class="contest-head">
        <div class="stack tight">
          <h2 class="user-text">
            <bdi>{name}</bdi>
          </h2>
          <p>{describeRules(contest, t, words)}</p>
          <p class="note">
            {formatDate({ date: opens })} – {formatDate({ date: closes })}
          </p>
          <ConnectionAlert feed={feed} />
        </div>
        <Countdown feed={feed} />
      </section>
      <Column>
        {isOrganiser && !isOver && <InviteCard {...open} />}
        {isOrganiser && !isOver && <OrganiserCard feed={feed} contest={contest} />}
        <PlayerCard {...open} contest={contest} race={race} />
        {isOrganiser && isOver && <OrganiserCard feed={feed} contest={contest} />}
      </Column>
      <Column>
        <StandingsCard {...open} contest={contest} />
      </Column>
    </ScrollingScreen>
  );
}

export default function ContestScreen({ id }: { id: string }): JSX.Element {
  const open = useContest(id);
  const contest = open?.feed.contest;
  return open && contest ? <ContestPage open={open} contest={contest} /> : <NoContest feed={open?.feed} />;
}
