/** Reads lines from standard input and writes text to standard output. The terminal does its own line editing. */
import { setTimeout } from 'node:timers/promises';
import { linesOf } from '../../formats/encoding/lines.js';
import { decodeChunks } from '../../formats/encoding/text.js';
import { isInteractive } from '../output/display.js';
import { MAX_LINE_LENGTH } from './commands.js';

export class LineIo {
  /** Whether the output has no reader any more, or `endInput` was called. */
  closed = false;

  readonly #lines = linesOf(decodeChunks(process.stdin), MAX_LINE_LENGTH);
  /** A read that has begun, and whose line nobody has taken yet. */
  #pendingLine: Promise<string | null> | null = null;
  #onEnded?: () => void;

  /** Resolves when `endInput` is called. */
  readonly ended = new Promise<void>((resolve) => {
    this.#onEnded = resolve;
  });

  /** Waits until the text is written, so that a slow reader holds the game back and a closed one ends it. */
  async write(text: string): Promise<void> {
    const error = await new Promise((resolve) => process.stdout.write(text, resolve));
    if (error) this.closed = true;
  }

  /** Resolves to null once the input or the output is closed. */
  async ask(prompt: string): Promise<string | null> {
    return (await this.askUnless(null, prompt)) ?? null;
  }

  /** Like `ask`, but it resolves to undefined if `event` comes before the answer. */
  async askUnless(event: Promise<unknown> | null, prompt: string): Promise<string | null | undefined> {
    await this.write(prompt);
    if (this.closed) return null;
    const line = await (event ? this.lineBefore(event) : this.#peekLine());
    if (line !== undefined) this.#pendingLine = null;
    // If no terminal has echoed the Enter key, the next output would go on the prompt's line.
    if (typeof line !== 'string' || !isInteractive()) await this.write('\n');
    return line;
  }

  /** The line that the next `ask` will get, or null at the end of the input. Undefined if `event` comes first. */
  lineBefore(event: Promise<unknown>): Promise<string | null | undefined> {
    return Promise.race([event.then(() => undefined), this.#peekLine()]);
  }

  /** Whether a line is entered within this time. Unless the line is empty, it also answers the next `ask`. */
  async getsLineWithin(milliseconds: number): Promise<boolean> {
    const line = await this.lineBefore(setTimeout(milliseconds, undefined, { ref: false }));
    if (line === '') this.#pendingLine = null;
    return line !== undefined;
  }

  /** Makes the current `ask`, and every later one, resolve to null. */
  endInput(): void {
    this.closed = true;
    process.stdin.destroy();
    this.#onEnded?.();
  }

  async close(): Promise<void> {
    if (this.#pendingLine) this.endInput();
    await this.#lines.return(undefined);
  }

  #peekLine(): Promise<string | null> {
    this.#pendingLine ??= this.#lines.next().then(
      ({ value, done }) => (done ? null : value),
      () => null,
    );
    return this.#pendingLine;
  }
}
