/** A progress bar on standard error, which is drawn only if that is a terminal. */
const BAR_WIDTH = 30;

function replaceLine(text: string): void {
  if (process.stderr.isTTY) process.stderr.write(`\r\x1b[K${text}`);
}

export function showProgress(share: number, label: string): void {
  replaceLine(`[${'#'.repeat(BAR_WIDTH * share).padEnd(BAR_WIDTH, '-')}] ${label}`);
}

export function clearProgress(): void {
  replaceLine('');
}
