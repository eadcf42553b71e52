/** Writes the dates of games, as the player's own clock showed them. */
import { useMemo } from 'preact/hooks';
import type { Summary } from '../../../play/history/summary.js';
import { type TimeZoneOffset, wallClockOf } from '../../../play/progress/dates.js';
import { useMessages } from '../../app/messages.js';

export const deviceOffset: TimeZoneOffset = (moment) => new Date(moment).getTimezoneOffset();

const PARTS = {
  day: { month: 'short', day: 'numeric' },
  minute: { month: 'short', day: 'numeric', hour: 'numeric', minute: '2-digit' },
} as const;

/** Returns a function that writes a game's date, and leaves out the year if it is the current one. */
export function useDateFormat(
  precision: keyof typeof PARTS = 'day',
): (game: Pick<Summary, 'date' | 'source'>) => string {
  const { locale, dateUnknown } = useMessages();
  const [short, long] = useMemo(
    () =>
      ([undefined, 'numeric'] as const).map(
        (year) => new Intl.DateTimeFormat(locale, { ...PARTS[precision], year, timeZone: 'UTC' }),
      ),
    [locale, precision],
  );
  const thisYear = new Date().getFullYear();
  return (game) => {
    const date = wallClockOf(game, deviceOffset);
    if (date === null) return dateUnknown;
    return (new Date(date).getUTCFullYear() === thisYear ? short : long).format(date);
  };
}
