/** Takes the terminal over for the full screen, reads its input, and restores it however the program ends. */
import { writeSync } from 'node:fs';
import type { Frame } from './frame.js';
import { InputReader, type TerminalInput } from './input.js';

/** Switches to the alternate screen, with no line wrapping, SGR reports of clicks and drags, and bracketed paste. */
const ENTER = '\x1b[?1049h\x1b[?7l\x1b[?1000h\x1b[?1002h\x1b[?1006h\x1b[?2004h';
const LEAVE = '\x1b[?2004l\x1b[?1006l\x1b[?1002l\x1b[?1000l\x1b[m\x1b[?7h\x1b[?25h\x1b[?1049l';

/** How long an escape character waits for the rest of a sequence before it counts as the Escape key. */
const ESCAPE_WAIT_MS = 50;

export class Tty {
  #entered = false;
  #shown: Frame | null = null;

  constructor() {
    process.on('exit', () => this.leave());
    // This runs before Node prints a crash, which would otherwise vanish with the alternate screen.
    process.on('uncaughtExceptionMonitor', () => this.leave());
  }

  enter(): void {
    // A shell may have changed the mode while the game was suspended, and Node skips a mode that it thinks is set.
    process.stdin.setRawMode(false);
    process.stdin.setRawMode(true);
    process.stdout.write(ENTER);
    this.#entered = true;
    this.invalidate();
  }

  leave(): void {
    if (!this.#entered) return;
    this.#entered = false;
    try {
      writeSync(process.stdout.fd, LEAVE);
      process.stdin.setRawMode(false);
    } catch {
      // The terminal has closed, so there is nothing to restore.
    }
  }

  listen({ onInput, onClose }: { onInput(inputs: TerminalInput[]): void; onClose(): void }): void {
    const reader = new InputReader();
    let escapeTimer: NodeJS.Timeout | undefined;
    process.stdin.on('end', onClose).on('error', onClose);
    process.stdin.setEncoding('utf8').on('data', (chunk: string) => {
      clearTimeout(escapeTimer);
      onInput(reader.read(chunk));
      if (reader.waiting) escapeTimer = setTimeout(() => onInput(reader.flush()), ESCAPE_WAIT_MS);
    });
    // A question that was asked before the full screen leaves the input paused.
    process.stdin.resume();
  }

  show(frame: Frame): void {
    const changes = this.#entered && frame.changesSince(this.#shown);
    if (changes) process.stdout.write(changes);
    this.#shown = frame;
  }

  /** Has the next frame sent whole. */
  invalidate(): void {
    this.#shown = null;
  }

  ringBell(): void {
    process.stdout.write('\x07');
  }
}
