/** The dates in other programs' files, many of which give the time on the player's clock and no zone. */

export interface FileDate {
  /** Unix milliseconds. Zero or an invalid value means that the file has no date. */
  readonly date: number;
  /** The file names no zone, so `date` holds its figures as if they were UTC. */
  readonly dateIsLocal?: boolean;
}

/** Makes a date with no zone. Some files have a day of 0, which is read as 1. */
export function localDate([year, month, day, hour, minute, second]: readonly number[]): FileDate {
  // biome-ignore lint/style/noRestrictedGlobals: this is the calendar, not the clock.
  const date = Date.UTC(year, month - 1, Math.max(1, day), hour, minute, second);
  return { date: month >= 1 && month <= 12 ? date : 0, dateIsLocal: true };
}

const TIMESTAMP =
  /^(\d{4}|\d\d?(?=[-.]\d\d?[-.]\d{4}))[-.](\d+)[-.](\d+)(?:[T. ](\d+):(\d+)(?::(\d+))?)?(.*)/i;
const ZONE = /(?:([+-])(\d\d?):?(\d\d)?|Z|UTC|GMT)$/i;

/** Reads ISO 8601, or a date with the day first as Arbiter writes it. */
export function parseTimestamp(text: string): FileDate {
  const found = TIMESTAMP.exec(text);
  if (!found) return { date: 0 };
  const [first, month, third, ...clock] = found.slice(1, 7).map((digits) => Number(digits ?? 0));
  const written = localDate(first > 31 ? [first, month, third, ...clock] : [third, month, first, ...clock]);
  const zone = ZONE.exec(found[7]);
  if (!zone || written.date === 0) return written;
  const [, sign, hours = 0, minutes = 0] = zone;
  const offset = (Number(hours) * 60 + Number(minutes)) * 60_000;
  return { date: sign === '-' ? written.date + offset : written.date - offset };
}

/** Writes ISO 8601, without the `Z` for a time that has no zone. */
export function makeTimestamp({ date, dateIsLocal }: FileDate): string {
  // biome-ignore lint/style/noRestrictedGlobals: this formats a given moment, and reads no clock.
  const text = new Date(date).toISOString();
  return dateIsLocal ? text.slice(0, -1) : text;
}
