/** Shows progress on standard error: on a terminal as one line that is rewritten, and in a log as a line now and then. */
export class ProgressLine {
  readonly #onTerminal = process.stderr.isTTY;
  readonly #intervalMs = this.#onTerminal ? 100 : 2000;
  #shownAt = Number.NEGATIVE_INFINITY;
  #isOnScreen = false;

  show(text: string): void {
    const wasWiped = this.#onTerminal && !this.#isOnScreen;
    if (!wasWiped && performance.now() - this.#shownAt < this.#intervalMs) return;
    this.#shownAt = performance.now();
    this.#isOnScreen = this.#onTerminal;
    process.stderr.write(this.#onTerminal ? `\r${text}\x1b[K` : `${text}\n`);
  }

  wipe(): void {
    if (this.#isOnScreen) process.stderr.write('\r\x1b[K');
    this.#isOnScreen = false;
  }
}
