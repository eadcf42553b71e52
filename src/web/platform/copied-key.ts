/** Takes the player's key off the clipboard. Reading the clipboard needs permission, so a note says if it may be there. */
import { readTimestamp, writeTimestamp } from './timestamps.js';

export function noteKeyCopied(): void {
  writeTimestamp('key copied');
}

export function takeKeyOffClipboard(): void {
  if (readTimestamp('key copied') === 0) return;
  writeTimestamp('key copied', 0);
  if (navigator.clipboard) navigator.clipboard.writeText('').catch(() => {});
  else {
    // A page that is served over plain HTTP reaches the clipboard only through a copy command.
    const blank = (event: ClipboardEvent): void => {
      event.clipboardData?.setData('text/plain', ' ');
      event.preventDefault();
    };
    document.addEventListener('copy', blank);
    document.execCommand('copy');
    document.removeEventListener('copy', blank);
  }
}
