/** A contest's page, to which its link leads: joining, the lobby or the standings, and the organiser's controls. */
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { describeRules } from '../../../../i18n/sentences/contests.js';
import type { Contest } from '../../../../protocol/contests.js';
import { useMessages } from '../../../app/messages.js';
import { useDateFormat } from '../../../components/records/date-format.js';
import { Column, ScrollingScreen } from '../../../components/screen/scrolling-screen.js';
import { useContestMessages } from '../messages.js';
import { ConnectionAlert, Countdown, NoContest } from '../parts/status.js';
import { type OpenContest, useContest, useRace } from '../use-contest.js';
import { InviteCard } from './invite-card.js';
import { useBoardWhenDue } from './open-board.js';
import { OrganiserCard } from './organiser-card.js';
import { PlayerCard } from './player-card.js';
import { StandingsCard } from './standings-card.js';
import './page.css';

function ContestPage({ open, contest }: { open: OpenContest; contest: Contest }): JSX.Element {
  const t = useMessages();
  const { contests, words } = useContestMessages();
  const formatDate = useDateFormat('minute');
  const { feed } = open;
  const race = useRace(open);
  const { name, isOrganiser, opens, closes } = contest;
  const { isOver } = feed;
  useBoardWhenDue(feed, race);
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
