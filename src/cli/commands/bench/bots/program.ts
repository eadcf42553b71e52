/** Talks to the program of `--exec`: one line of JSON out for each position, and one line back. */
import type { Position } from '../../../../engine/cell.js';
import { DemineError } from '../../../../engine/errors/error.js';
import type { Reason } from '../../../../engine/errors/reason.js';
import { BOT_ERRORS } from '../../../../i18n/en/errors/bot.js';
import { causeOf } from '../../../platform/files.js';
import { excerpt } from '../fault.js';
import { type Ending, ProcessGroup } from './process-group.js';
import { EXIT_SECONDS, secondsToAnswer } from './time-limits.js';

/** The statuses with which a POSIX shell says that it cannot run a command. */
const NOT_EXECUTABLE = 126;
const NOT_FOUND = 127;

const KEPT_ERROR_CHARACTERS = 4000;

/** An answer has room to name each cell once for every neighbour, and a megabyte more. */
const maxLineLength = (cells: number): number => 2 ** 20 + 80 * cells;

const quote = (text: string): string => `"${excerpt(text)}"`;

function parseAnswer(line: string): unknown[] | null {
  try {
    const value = JSON.parse(line);
    return Array.isArray(value) ? value : null;
  } catch {
    return null;
  }
}

/** Whether the command could not be run at all, so that no game or position is to blame. */
function isFailedStart(ending: Ending): boolean {
  return 'error' in ending || ('status' in ending && [NOT_FOUND, NOT_EXECUTABLE].includes(ending.status));
}

function reasonFor(ending: Ending, hasAnswered: boolean): Reason {
  if ('error' in ending) return BOT_ERRORS.cannotStart(causeOf(ending.error));
  if ('signal' in ending) return BOT_ERRORS.killed(ending.signal);
  if (hasAnswered || !isFailedStart(ending)) return BOT_ERRORS.exited(ending.status);
  return ending.status === NOT_FOUND ? BOT_ERRORS.notFound : BOT_ERRORS.notExecutable;
}

export class Program {
  /** The end of what the program has written on standard error. */
  errorTail = '';
  /** The first way in which it broke the protocol. It is killed for that, and nothing more is read. */
  fault: Reason | null = null;
  hasAnswered = false;

  readonly #group: ProcessGroup;
  readonly #moveTimeout: number;
  readonly #maxLineLength: number;
  #unfinishedLine = '';
  /** Ends the wait for an answer, with null after a fault. It is set only while a position is unanswered. */
  #endWait: ((answer: unknown[] | null) => void) | null = null;
  #ending: Ending | null = null;
  #inputHasEnded = false;

  constructor(command: string, { cells, moveTimeout }: { cells: number; moveTimeout: number }) {
    this.#moveTimeout = moveTimeout;
    this.#maxLineLength = maxLineLength(cells);
    this.#group = new ProcessGroup(command);
    const { stdin, stdout, stderr } = this.#group.child;
    // A write fails when the program has ended, and how it ended says more. There are no pipes if it cannot start.
    stdin?.on('error', () => {});
    stdout?.setEncoding('utf8').on('data', (text: string) => this.#read(text));
    stderr?.setEncoding('utf8').on('data', (text: string) => {
      this.errorTail = (this.errorTail + text).slice(-KEPT_ERROR_CHARACTERS);
    });
    void this.#group.ended.then((ending) => {
      // The end of the output also ends its last line.
      this.#read('\n');
      this.#ending = ending;
      if (this.#endWait) this.#fail(reasonFor(ending, this.hasAnswered));
    });
  }

  get neverStarted(): boolean {
    return !this.hasAnswered && this.#ending !== null && isFailedStart(this.#ending);
  }

  /** Throws a `DemineError` with the `fault`, if there is one by the time that the answer has been read. */
  async ask(game: number, { width, height, mines, cells }: Position): Promise<unknown[]> {
    if (this.#ending) this.#fail(reasonFor(this.#ending, this.hasAnswered));
    const line = `{"game":${game},"width":${width},"height":${height},"mines":${mines},"cells":[${(cells as Int8Array).join()}]}\n`;
    const answer = this.fault ? null : await this.#exchange(line);
    if (this.fault) throw new DemineError('damaged-data', this.fault);
    this.hasAnswered = true;
    return answer ?? [];
  }

  /** Ends the input, and resolves to whether the program then exited in time. Its exit status no longer matters. */
  async endInput(): Promise<boolean> {
    let isInTime = true;
    this.#inputHasEnded = true;
    this.#group.child.stdin?.end();
    const timer = setTimeout(() => {
      isInTime = false;
      this.#group.kill();
    }, EXIT_SECONDS * 1000);
    await this.#group.ended;
    clearTimeout(timer);
    return isInTime;
  }

  async kill(): Promise<void> {
    this.#group.kill();
    await this.#group.ended;
  }

  #exchange(line: string): Promise<unknown[] | null> {
    return new Promise((resolve) => {
      const seconds = secondsToAnswer(this.#moveTimeout, !this.hasAnswered);
      let timer: NodeJS.Timeout | undefined;
      const endWait = (answer: unknown[] | null): void => {
        clearTimeout(timer);
        this.#endWait = null;
        resolve(answer);
      };
      // Timers run before input is read, so an answer that came while this process was busy gets its chance first.
      if (seconds !== null)
        timer = setTimeout(
          setImmediate,
          seconds * 1000,
          () => this.#endWait === endWait && this.#timeOut(seconds),
        );
      this.#endWait = endWait;
      this.#group.child.stdin?.write(line);
    });
  }

  #timeOut(seconds: number): void {
    const text = this.#unfinishedLine.trim();
    this.#fail(text ? BOT_ERRORS.unfinishedLine(quote(text), seconds) : BOT_ERRORS.programTimedOut(seconds));
  }

  #read(text: string): void {
    const lines = text.split('\n');
    lines[0] = this.#unfinishedLine + lines[0];
    this.#unfinishedLine = lines.pop() ?? '';
    // Trimming also takes off a carriage return and a byte order mark.
    for (const line of lines) if (!this.fault) this.#takeLine(line.trim());
    if (this.#unfinishedLine.length <= this.#maxLineLength) return;
    this.#fail(BOT_ERRORS.endlessLine(quote(this.#unfinishedLine)));
    this.#unfinishedLine = '';
  }

  #takeLine(line: string): void {
    if (line === '') return;
    const answer = parseAnswer(line);
    if (answer && this.#endWait) this.#endWait(answer);
    else if (answer) this.#fail(BOT_ERRORS.extraAnswer(excerpt(line)));
    // Once the games are over, a summary or a farewell can no longer be mistaken for an answer.
    else if (!this.#inputHasEnded) this.#fail(BOT_ERRORS.notAnAnswer(quote(line)));
  }

  #fail(reason: Reason): void {
    this.fault ??= reason;
    this.#group.kill();
    this.#endWait?.(null);
  }
}
