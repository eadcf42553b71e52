import { writeSync } from 'node:fs';
import { Frame } from './frame.js';

/** The other screen, no wrapping, mouse buttons and drags in the newer form, and marked pastes. */
const ENTER = '\x1b[?1049h\x1b[?7l\x1b[?1000h\x1b[?1002h\x1b[?1006h\x1b[?2004h';
const LEAVE = '\x1b[?2004l\x1b[?1006l\x1b[?1002l\x1b[?1000l\x1b[m\x1b[?7h\x1b[?25h\x1b[?1049l';

/** The terminal, taken over for a full-screen game and given back however the program ends. */
export class Tty {
  #entered = false;
  #shown: Frame | null = null;

  constructor() {
    process.on('exit', () => this.leave());
    // Before Node prints the crash, which the other screen would take away with it.
    process.on('uncaughtExceptionMonitor', () => this.leave());
  }

  enter(): void {
    // A shell may have changed the mode while the game was stopped, and Node skips a mode that it thinks is set.
    process.stdin.setRawMode(false);
    process.stdin.setRawMode(true);
    process.stdout.write(ENTER);
    this.#entered = true;
    this.#shown = null;
  }

  leave(): void {
    if (!this.#entered) return;
    this.#entered = false;
    try {
      writeSync(process.stdout.fd, LEAVE);
      process.stdin.setRawMode(false);
    } catch {
      // The terminal has gone, so there is nothing to give back.
    }
  }

  blankFrame(ascii: boolean): Frame {
    return new Frame(process.stdout.columns || 80, process.stdout.rows || 24, ascii);
  }

  show(frame: Frame): void {
    const changes = this.#entered && frame.changesSince(this.#shown);
    if (changes) process.stdout.write(changes);
    this.#shown = frame;
  }

  /** Makes the next frame a whole one. */
  forget(): void {
    this.#shown = null;
  }

  ring(): void {
    process.stdout.write('\x07');
  }
}
