/** The panel beside a contest's board: the time left and the player's place, what is going on, and the next step. */
import type { Signal } from '@preact/signals';
import type { JSX } from 'preact';
import { describeProblem, describeResult } from '../../../../i18n/sentences/contests.js';
import { type ContestFeed, topAndOwn } from '../../../../play/contest/feed.js';
import type { Race } from '../../../../play/contest/race.js';
import { resultOf } from '../../../../play/history/summary.js';
import { isTransient } from '../../../../protocol/client.js';
import type { Contest } from '../../../../protocol/contests.js';
import { useApp } from '../../../app/context.js';
import { useMessages } from '../../../app/messages.js';
import { Button } from '../../../components/buttons.js';
import { TapSwitch } from '../../../components/tap-switch.js';
import { usePopover } from '../../../components/use-popover.js';
import { useContestMessages } from '../messages.js';
import { Confirm } from '../parts/confirm.js';
import { StandingsTable } from '../parts/standings-table.js';
import { Countdown } from '../parts/status.js';

/** A large screen has room for this much of the standings beside the board. */
const LEADERS = 8;

interface PanelProps {
  readonly feed: ContestFeed;
  readonly contest: Contest;
  readonly race: Race;
  readonly tapFlags: Signal<boolean>;
  onStandings(): void;
}

function Message({ feed, race }: PanelProps): JSX.Element {
  const t = useMessages();
  const { contests, words } = useContestMessages();
  const { stage, penalties, result, session } = race;
  const problem = describeProblem(race, t, words);
  if (feed.isOver && !result) return <p>{stage === 'fetching' ? '' : words.cutShort(race.board)}</p>;
  if (stage === 'ready') return <p>{problem || contests.tapRing}</p>;
  if (stage === 'fetching') return <p>{problem || words.fetching}</p>;
  if (stage === 'elsewhere') return <p>{words.elsewhere}</p>;
  if (stage === 'ended') {
    const ending = resultOf(session.game);
    return (
      <p>
        <b class={ending === 'won' ? 'right' : 'wrong'}>{words.ended[ending]}</b>{' '}
        {describeResult(race, t, words)}
      </p>
    );
  }
  return (
    <p>
      {penalties.hits > 0 && <b class="wrong">{words.hits(penalties.hits, penalties.time / 1000)}</b>}{' '}
      {isTransient(feed.error) ? words.offline : problem}
    </p>
  );
}

function GiveUp({ race }: { race: Race }): JSX.Element {
  const { contests, words } = useContestMessages();
  const { button, props } = usePopover();
  const giveUp = async (): Promise<undefined> => void race.input({ kind: 'give-up' });
  return (
    <>
      <Button class="link" label={contests.giveUp} {...button} />
      {props && (
        <Confirm
          question={contests.giveUpQuestion}
          warning={contests.giveUpWarning}
          action={words.giveUp}
          onConfirm={giveUp}
          {...props}
        />
      )}
    </>
  );
}

function Actions({ feed, race, tapFlags, onStandings }: PanelProps): JSX.Element {
  const { contests, words } = useContestMessages();
  const { stage } = race;
  if (feed.isOver || (stage !== 'playing' && race.nextBoard === null))
    return <Button class="primary" label={contests.seeStandings} onClick={onStandings} />;
  if (stage !== 'ended' && stage !== 'elsewhere') return <TapSwitch tapFlags={tapFlags} />;
  return (
    <Button
      class="primary"
      label={race.nextBoard === race.board ? words.continueHere : words.nextBoard}
      onClick={() => race.next()}
    />
  );
}

export function RacePanel(props: PanelProps): JSX.Element {
  const { warnings } = useApp();
  const t = useMessages();
  const { contests, words } = useContestMessages();
  const { feed, contest, race, onStandings } = props;
  return (
    <>
      <div class="panel-body">
        <div class="race-status">
          <Countdown feed={feed} />
          {contest.me && (
            <Button
              class="link"
              label={
                contest.me.solved > 0
                  ? contests.shortPlace(contest.me.rank, contest.players)
                  : words.standings
              }
              onClick={onStandings}
            />
          )}
          {race.stage === 'playing' && !feed.isOver && <GiveUp race={race} />}
        </div>
        <div class="race-message" role="status">
          <Message {...props} />
        </div>
        {warnings.all.includes('not-saving') && <p class="note">{t.warnings['not-saving']}</p>}
        <StandingsTable lines={topAndOwn(contest, LEADERS)} own={contest.me?.player} />
      </div>
      <div class="race-actions">
        <Actions {...props} />
      </div>
    </>
  );
}
