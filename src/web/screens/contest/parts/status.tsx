/** What every contest screen says of the contest as a whole: its countdown, and why it cannot be shown. */
import type { JSX } from 'preact';
import { describeRequestError } from '../../../../i18n/sentences/shared-hall.js';
import type { ContestFeed } from '../../../../play/contest/feed.js';
import { isTransient } from '../../../../protocol/client.js';
import { useApp } from '../../../app/context.js';
import { useMessages } from '../../../app/messages.js';
import { Button } from '../../../components/buttons.js';
import { Icon } from '../../../components/icons.js';
import { ErrorAlert } from '../../../components/notice.js';
import { ScrollingScreen } from '../../../components/screen/scrolling-screen.js';
import { useContestMessages } from '../messages.js';
import './parts.css';

const LAST_SECONDS = 30;

export function Countdown({ feed }: { feed: ContestFeed }): JSX.Element | null {
  const { words } = useContestMessages();
  const { state, secondsLeft } = feed;
  if (!state) return null;
  const isCounting = state === 'waiting' || state === 'open';
  return (
    <p class="countdown" role="timer" data-urgent={state === 'open' && secondsLeft <= LAST_SECONDS}>
      {isCounting && <span>{words.states[state]} </span>}
      <b>{isCounting ? words.timeSpan(secondsLeft) : words.states[state]}</b>
    </p>
  );
}

/** Says that what is shown may be out of date. */
export function ConnectionAlert({ feed }: { feed: ContestFeed }): JSX.Element {
  const { words } = useContestMessages();
  return <ErrorAlert>{isTransient(feed.error) && words.reconnecting}</ErrorAlert>;
}

/** A whole screen, for a contest that is still loading or cannot be had. The feed keeps asking by itself. */
export function NoContest({ feed }: { feed?: ContestFeed }): JSX.Element {
  const { router } = useApp();
  const t = useMessages();
  const { contests } = useContestMessages();
  const error = feed?.error;
  return (
    <ScrollingScreen name="contest" title={contests.contest}>
      <section class="empty-state">
        <Icon name="compete" />
        {!error && <p class="note">{t.compete.loading}</p>}
        {feed && <ConnectionAlert feed={feed} />}
        {error && !isTransient(error) && <p role="alert">{describeRequestError(error, t)}</p>}
        {error && <Button label={t.screens.compete} onClick={() => router.replace('#/compete')} />}
      </section>
    </ScrollingScreen>
  );
}
