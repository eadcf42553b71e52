/** A progress bar on standard error, which is drawn only if that is a terminal. */
const BAR_WIDTH = 15;

/** Wrapping is switched off for the line, as only the last row of a wrapped one could be replaced. */
function replaceLine(text: string): void {
  if (process.stderr.isTTY) process.stderr.write(`\r\x1b[K\x1b[?7l${text}\x1b[?7h`);
}

export function showProgress(share: number, label: string): void {
  replaceLine(`[${'#'.repeat(BAR_WIDTH * share).padEnd(BAR_WIDTH, '-')}] ${label}`);
}

export function clearProgress(): void {
  replaceLine('');
}
