/** When things last happened in this browser. They are of no use on another device, and so are not settings. */
// 'asked to keep' is the last request for persistent storage, and 'reminded' the last reminder to make a backup.
// 'import begun' is cleared when the import ends, so one that remains shows that it was interrupted.
export type Occasion = 'asked to keep' | 'reminded' | 'exported' | 'key copied' | 'import begun';

/** Returns Unix milliseconds, or 0 for never. */
export function readTimestamp(occasion: Occasion): number {
  try {
    return Number(localStorage.getItem(`demine ${occasion}`));
  } catch {
    return 0;
  }
}

export function writeTimestamp(occasion: Occasion, date = Date.now()): void {
  try {
    localStorage.setItem(`demine ${occasion}`, String(date));
  } catch {
    // Where storage is blocked, nothing outlives the page anyway.
  }
}
