/**
 * Keeps a player's own contest games from opening in the viewer until the close. From there, a board could be shared, and
 * played with hints, by someone who has yet to begin it.
 */
import type { Player } from '../player.js';
import type { ContestFeed } from './feed.js';

/** Call this again when the close moves. Games whose contests are over are dropped from the list. */
export function withholdReplays(
  { settings, platform }: Player,
  feed: ContestFeed,
  ids: readonly string[],
): void {
  const { contest, isOver } = feed;
  const now = platform.date();
  const until = contest && !isOver ? now + contest.closes - feed.now() : now;
  settings.update('withheldReplays', (games) => {
    const all = { ...games, ...Object.fromEntries(ids.map((id) => [id, until])) };
    return Object.fromEntries(Object.entries(all).filter(([, date]) => date > now));
  });
}
