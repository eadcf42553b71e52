/**
 * The date of a game as the player's own clock showed it. Some programs write that reading with no time zone, and it
 * must stay as written. Every other date is a moment, which is shown in this device's zone.
 */
import type { Summary } from '../history/summary.js';

/** A later date cannot be formatted. */
const LAST_DATE = 8.64e15;

/** The minutes by which this device's zone is behind UTC at a moment, as `getTimezoneOffset` gives them. */
export type TimeZoneOffset = (moment: number) => number;

/** Gives the date and time of day when it is formatted in UTC. Null if the date is unknown. */
export function wallClockOf(
  { date, source }: Pick<Summary, 'date' | 'source'>,
  offsetAt: TimeZoneOffset,
): number | null {
  if (date === 0) return null;
  return source?.dateIsLocal ? date : Math.min(date - offsetAt(date) * 60_000, LAST_DATE);
}
