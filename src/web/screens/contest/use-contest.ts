/** Gives a screen its contest. The feed and the race outlive the screen, so that a board goes on while the standings are shown. */
import { untracked } from '@preact/signals';
import { useLayoutEffect } from 'preact/hooks';
import { ContestFeed } from '../../../play/contest/feed.js';
import { parseContestCode } from '../../../play/contest/link.js';
import { isEntered, Race } from '../../../play/contest/race.js';
import type { HallAccount } from '../../../play/hall/account.js';
import { until } from '../../../play/signals.js';
import { type App, useApp } from '../../app/context.js';
import { loadHallAccount } from '../../app/hall-loader.js';
import { useAbortableEffect } from '../../components/hooks.js';
import { playSounds } from '../../platform/sound.js';

export interface OpenContest {
  readonly account: HallAccount;
  readonly feed: ContestFeed;
}

const feeds = new Map<string, ContestFeed>();
/** By the contest's id. They are all of the player who is signed in. */
const races = new Map<string, Race>();

function feedOf(code: string, account: HallAccount, app: App): ContestFeed {
  // Chat programs add punctuation and queries to a link. No contest has the id "-", so nonsense gets the usual answer.
  const id = parseContestCode(code.replace(/%..|[?&].*/g, '')) ?? '-';
  const feed = feeds.get(id) ?? new ContestFeed(id, account, app.platform);
  feeds.set(id, feed);
  return feed;
}

/** Follows the contest while the screen is in view. Null until the player's account has loaded. */
export function useContest(code: string): OpenContest | null {
  const app = useApp();
  const account = app.hallAccount.value;
  const feed = account && feedOf(code, account, app);
  // The host may have removed the name since this device last used it.
  useLayoutEffect(() => app.whenLoaded(loadHallAccount(app), (loaded) => loaded.refresh()), []);
  useAbortableEffect(
    (signal) => {
      let stop: (() => void) | undefined;
      const followIfVisible = (): void => {
        stop?.();
        stop = document.hidden ? undefined : feed?.follow();
      };
      followIfVisible();
      document.addEventListener('visibilitychange', followIfVisible, { signal });
      signal.addEventListener('abort', () => stop?.());
    },
    [feed, account?.secret],
  );
  return account && feed && { account, feed };
}

/** The player's race, or null if they have not entered. Making it resumes an attempt that is running. */
export function useRace({ account, feed }: OpenContest): Race | null {
  const app = useApp();
  const { contest } = feed;
  if (!isEntered(contest)) return null;
  let race = races.get(feed.id);
  if (!race) {
    race = untracked(() => new Race(app, account, feed, contest));
    races.set(feed.id, race);
    const { secret } = account;
    until(() => account.secret !== secret).then(() => races.delete(feed.id));
    playSounds(race, app.settings);
  }
  return race;
}
