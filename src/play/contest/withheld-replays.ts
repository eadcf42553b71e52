/**
 * Keeps a player's own contest games from opening in the viewer until the close. From there, a board could be shared, and
 * played with hints, by someone who has yet to begin it.
 */
import { HallClient } from '../../protocol/client.js';
import { CONTEST_LIMITS } from '../../protocol/contests.js';
import type { Platform } from '../platform.js';
import type { SettingsStore } from '../settings/settings-store.js';
import type { ContestFeed } from './feed.js';

interface Device {
  readonly settings: SettingsStore;
  readonly platform: Platform;
}

/** Call this again when the close moves. Games whose contests must be over are dropped from the list. */
export function withholdReplays(
  { settings, platform }: Device,
  address: string,
  feed: ContestFeed,
  ids: readonly string[],
): void {
  const { contest } = feed;
  const now = platform.date();
  const entry = contest &&
    contest.state !== 'closed' && { address, contest: contest.id, closes: now + contest.closes - feed.now() };
  settings.update('withheldReplays', (games) => {
    const others = Object.entries(games).filter(
      ([id, { closes }]) => !ids.includes(id) && now < closes + CONTEST_LIMITS.longestMs,
    );
    return Object.fromEntries([...others, ...(entry ? ids.map((id) => [id, entry]) : [])]);
  });
}

/** The organiser may have moved the close since it was last seen, so the server decides if it answers. */
export async function isWithheld({ settings, platform }: Device, id: string): Promise<boolean> {
  await settings.reload('withheldReplays');
  const entry = settings.value.withheldReplays[id];
  if (!entry) return false;
  const { value, error } = await new HallClient(entry.address, platform).contest(entry.contest, undefined, 0);
  return value ? value.now < value.closes : error !== 'no-contest' && platform.date() < entry.closes;
}
