/** What a contest's page offers to its visitor: to join, to wait, to play on, or to watch their own games. */
import type { JSX } from 'preact';
import { describeRequestError } from '../../../../i18n/sentences/shared-hall.js';
import type { Race } from '../../../../play/contest/race.js';
import { CONTEST_LIMITS, type Contest } from '../../../../protocol/contests.js';
import { useApp } from '../../../app/context.js';
import { useMessages } from '../../../app/messages.js';
import { Button } from '../../../components/buttons.js';
import { Section } from '../../../components/form-controls.js';
import { useHallRequest } from '../../../components/hall-requests.js';
import { PlayerNameForm } from '../../../components/name/player-name-form.js';
import { ErrorAlert } from '../../../components/notice.js';
import { useContestMessages } from '../messages.js';
import type { OpenContest } from '../use-contest.js';
import { GameList } from './game-list.js';
import { openBoard } from './open-board.js';

type CardProps = OpenContest & { readonly contest: Contest };

function obstacleOf({ isRemoved, locked, players }: Contest): 'removed' | 'locked' | 'full' | undefined {
  if (isRemoved) return 'removed';
  if (locked) return 'locked';
  return players >= CONTEST_LIMITS.players ? 'full' : undefined;
}

function Visitor({ account, feed, contest }: CardProps): JSX.Element | null {
  const { router } = useApp();
  const t = useMessages();
  const { contests } = useContestMessages();
  const request = useHallRequest();
  const obstacle = obstacleOf(contest);
  if (feed.isOver && obstacle !== 'removed') return null;
  if (obstacle) return <section role="status">{describeRequestError(obstacle, t)}</section>;

  const { name } = account;
  const enter = (): unknown => request.run(() => feed.enter());
  const error = <ErrorAlert>{request.error && describeRequestError(request.error, t)}</ErrorAlert>;
  if (name && contest.isOrganiser)
    return (
      <section class="stack">
        <Button
          class="wraps"
          label={contests.playToo(name)}
          aria-disabled={request.working}
          onClick={enter}
        />
        {error}
      </section>
    );
  return (
    <Section title={contests.join}>
      {name ? (
        <>
          <Button
            class="primary large wraps"
            label={contests.joinAs(name)}
            aria-disabled={request.working}
            onClick={enter}
          />
          <Button class="link" label={contests.notYou} onClick={() => router.open('#/compete')} />
        </>
      ) : (
        <PlayerNameForm wants="join" invitation={contests.invitation} onSaved={enter} />
      )}
      {error}
    </Section>
  );
}

function Entrant({ account, feed, contest, race }: CardProps & { race: Race }): JSX.Element | null {
  const app = useApp();
  const t = useMessages();
  const { contests, words } = useContestMessages();
  const { me, players } = contest;
  if (!me) return null;
  if (feed.state === 'waiting')
    return (
      <section class="stack" role="status">
        <h2 class="user-text">{words.youAreIn(me.name)}</h2>
        <p class="note">{words.howRanked}</p>
      </section>
    );

  const board = feed.isOver ? null : race.nextBoard;
  const play = (): void => {
    race.next();
    openBoard(app, feed.id);
  };
  const isClosed = feed.state === 'closed';
  return (
    <Section title={me.solved > 0 ? words.place(me.rank, players) : t.hall.playingAs(me.name)}>
      {board !== null && (
        <Button
          class="primary large"
          label={me.playing.includes(board) ? contests.resume(board) : contests.play(board)}
          onClick={play}
        />
      )}
      {board === null && !feed.isOver && <p>{words.allPlayed}</p>}
      {board === null && !isClosed && <p class="note">{contests.replaysLater}</p>}
      {account.results.has('waiting') && !isClosed && <p role="status">{words.waiting}</p>}
      {isClosed && <GameList account={account} contest={contest} line={me} />}
      {isClosed &&
        me.playing.map((cutShort) => (
          <p key={cutShort} class="note">
            {words.cutShort(cutShort)}
          </p>
        ))}
    </Section>
  );
}

export function PlayerCard({ race, ...props }: CardProps & { race: Race | null }): JSX.Element {
  return race ? <Entrant {...props} race={race} /> : <Visitor {...props} />;
}
