import { decodeText, linesOf } from '../../formats/text.js';

const MAX_LINE = 1000;

/** Lines in and lines out. The terminal's own line editing is left to do its work. */
export class Console {
  readonly #lines = linesOf(decodeText(process.stdin), () => MAX_LINE);
  #closed = false;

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
    const { value, done } = await this.#lines.next().catch(() => ({ value: '', done: true }));
    // Where no terminal has echoed the Enter, the next output would join the prompt's line.
    if (done || !process.stdin.isTTY || !process.stdout.isTTY) await this.write('\n');
    return done ? null : value;
  }

  /** Acts as the end of input would. */
  endInput(): void {
    this.#closed = true;
    process.stdin.destroy();
  }

  async close(): Promise<void> {
    await this.#lines.return(undefined);
  }
}
