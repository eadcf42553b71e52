import type { Outcome } from '../../play/game/outcome.js';
import { DAY_MS } from '../../play/history/daily.js';
import { speedOf } from '../../play/history/summary.js';
import type { CommonMessages } from '../en/common.js';
import { decimal } from '../numbers.js';

/** Returns a line to share that reveals nothing of the board, or null unless the player won a daily board. */
export function dailyShareText({ summary, daily }: Outcome, t: CommonMessages): string | null {
  if (!daily || summary.unranked.includes('bot')) return null;
  return [
    `Demine ${t.daily.name} ${new Date(daily.day * DAY_MS).toISOString().slice(0, 10)}`,
    t.time(summary.time),
    `${decimal(speedOf(summary))} 3BV/s`,
    t.daily.tries(daily.tries),
    ...(summary.unranked.includes('assisted') ? [t.daily.helped] : []),
    t.dailyStreak(daily.streak),
  ].join(' · ');
}
