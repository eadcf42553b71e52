import { linesOf } from '../../formats/encoding/lines.js';
import { decodeChunks } from '../../formats/encoding/text.js';

const MAX_LINE = 1000;

/** Lines in and lines out. The terminal's own line editing is left to do its work. */
export class Console {
  readonly #lines = linesOf(decodeChunks(process.stdin), MAX_LINE);
  #closed = false;
  /** A line that was listened for, and has not been taken. */
  #next: Promise<string | null> | null = null;

  /** Whether someone is typing and watching. */
  readonly interactive = Boolean(process.stdin.isTTY && process.stdout.isTTY);

  get closed(): boolean {
    return this.#closed;
  }

  get size(): { columns: number; rows: number } {
    return { columns: process.stdout.columns || Infinity, rows: process.stdout.rows || Infinity };
  }

  /** Waits until the text has gone, so that a slow reader holds the game back and a closed one ends it. */
  write(text: string): Promise<void> {
    return new Promise((resolve) => {
      process.stdout.write(text, (error) => {
        if (error) this.#closed = true;
        resolve();
      });
    });
  }

  /** Null once either end is closed. */
  async ask(prompt: string): Promise<string | null> {
    await this.write(prompt);
    if (this.#closed) return null;
    const line = await this.#listen();
    this.#next = null;
    // Where no terminal has echoed the Enter, the next output would join the prompt's line.
    if (line === null || !this.interactive) await this.write('\n');
    return line;
  }

  /** Whether a line is entered within this time. Unless it is empty, it answers the next question. */
  async interrupted(milliseconds: number): Promise<boolean> {
    const silence = new Promise<undefined>((resolve) =>
      setTimeout(() => resolve(undefined), milliseconds).unref(),
    );
    const line = await Promise.race([this.#listen(), silence]);
    if (line === '') this.#next = null;
    return line !== undefined;
  }

  #listen(): Promise<string | null> {
    this.#next ??= this.#lines.next().then(
      ({ value, done }) => (done ? null : value),
      () => null,
    );
    return this.#next;
  }

  /** Acts as the end of input would. */
  endInput(): void {
    this.#closed = true;
    process.stdin.destroy();
  }

  async close(): Promise<void> {
    if (this.#next) this.endInput();
    await this.#lines.return(undefined);
  }
}
