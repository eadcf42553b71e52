/**
 * The event loop of the full screen, which holds a stack of screens. Keys, signals and timers become tasks that run one
 * at a time. After each task the game is saved, and then the top screen is drawn.
 */
import { effect } from '@preact/signals-core';
import type { PlayedGame } from '../../play/game/controller.js';
import { stopBackgroundWork, type TerminalContext } from '../game/context.js';
import { renewStaleDaily } from '../game/daily.js';
import { exitStatusFor, onEndingSignal, suspend } from '../process-signals.js';
import { DoublePressGuard } from './double-press.js';
import { Frame } from './tty/frame.js';
import type { TerminalInput } from './tty/input.js';
import { Tty } from './tty/tty.js';

const MIN_SIZE = { width: 20, height: 7 };

export interface TerminalScreen {
  draw(frame: Frame): void;
  handle(input: TerminalInput): void;
}

export class FullScreenApp {
  readonly context: TerminalContext;
  /** What to print after quitting, as no text can be selected on the full screen. */
  sharesOnExit: 'links' | 'daily' | null = null;
  /** A screen arms it when a press has put a board, a question or a prompt under the next one. */
  readonly doublePress = new DoublePressGuard();

  readonly #played: PlayedGame;
  readonly #tty = new Tty();
  readonly #screens: TerminalScreen[] = [];
  #tasks = Promise.resolve();
  #screenLoading: Promise<void> | undefined;
  #clockTimer: NodeJS.Timeout | undefined;
  #drawIsDue = false;
  #stopWatchingFrame?: () => void;
  /** Null until the app is to end. */
  #exitStatus: number | null = null;
  #onEnded?: (status: number) => void;

  /** `played` is the game whose moves and clock cause new frames. */
  constructor(context: TerminalContext, played: PlayedGame = context.controller) {
    this.context = context;
    this.#played = played;
  }

  /** Resolves to the exit status, once the game is paused and saved and the terminal is restored. */
  async run(firstScreen: TerminalScreen): Promise<number> {
    const { settings } = this.context;
    const tty = this.#tty;
    const stopListening = this.#played.onInput(({ move }) => {
      if (move && this.#played.session.game.over && settings.value.sound) tty.ringBell();
      // No key press comes with the bot's moves, or with a first move whose layout was slow to be dealt.
      this.redraw();
    });
    onEndingSignal((status) => this.enqueue(() => this.quit(status)));
    process.on('SIGTSTP', this.#onSuspendSignal);
    process.on('SIGCONT', () => this.enqueue(() => tty.enter()));
    process.stdout.on('resize', () => this.enqueue(() => tty.invalidate()));
    this.push(firstScreen);
    tty.enter();
    this.#draw();
    tty.listen({
      onInput: (inputs) => {
        const arrived = performance.now();
        this.enqueue(() => this.#handle(inputs, arrived));
      },
      onClose: () => this.enqueue(() => this.quit()),
    });

    const status = await new Promise<number>((resolve) => {
      this.#onEnded = resolve;
    });
    stopListening();
    this.#stopWatchingFrame?.();
    clearTimeout(this.#clockTimer);
    tty.leave();
    process.stdin.destroy();
    return status;
  }

  push(screen: TerminalScreen): void {
    this.#screens.push(screen);
  }

  /** Opens a screen whose code is still loading. The keys that follow wait for it, as they are meant for it. */
  pushWhenLoaded(loading: Promise<TerminalScreen>): void {
    this.#screenLoading = loading.then((screen) => this.push(screen));
  }

  pop(): void {
    this.#screens.pop();
    if (this.#screens.length === 1) this.doublePress.arm();
  }

  isShowing(screen: TerminalScreen): boolean {
    return this.#screens.at(-1) === screen;
  }

  /** Closes every screen but the first. */
  popAll(): void {
    this.#screens.splice(1);
    this.doublePress.arm();
  }

  /** Ends the app after the current task. */
  quit(status = 0): void {
    stopBackgroundWork(this.context);
    this.context.controller.pause();
    this.#exitStatus = status;
  }

  /** Runs a task after the earlier ones. A task that throws crashes the program. */
  enqueue(task?: () => unknown): void {
    this.#drawIsDue = true;
    this.#tasks = this.#tasks.then(async () => {
      if (this.#exitStatus !== null) return;
      await task?.();
      await this.context.settled();
      if (this.#exitStatus === null) this.#draw();
      else this.#onEnded?.(this.#exitStatus);
    });
  }

  redraw(): void {
    if (!this.#drawIsDue) this.enqueue();
  }

  readonly #onSuspendSignal = (): void => this.enqueue(() => this.#suspend(process.pid));

  async #suspend(pid: number): Promise<void> {
    this.#tty.leave();
    await suspend(this.context, pid, this.#onSuspendSignal);
    this.#tty.enter();
  }

  async #handle(inputs: TerminalInput[], arrived: number): Promise<void> {
    const { controller, account, settled } = this.context;
    for (const input of inputs) {
      if (this.#exitStatus !== null) return;
      if (this.doublePress.drops(input, arrived)) continue;
      const key = 'key' in input && input.key;
      if (key === 'ctrl-c') this.quit(exitStatusFor('SIGINT'));
      else if (key === 'ctrl-d') this.quit();
      else if (key === 'ctrl-z') await this.#suspend(0);
      else if (key === 'ctrl-l') this.#tty.invalidate();
      // Input that was meant for an earlier day's board could hit a mine on today's, so the board does not get it.
      else if (!(await renewStaleDaily(this.context)) || this.#screens.length > 1)
        this.#screens.at(-1)?.handle(input);
      await this.#screenLoading;
      // Keys that were typed ahead wait for a server's deal, which has a short deadline.
      if (controller.dealing === 0) await account?.games.settled();
      await settled();
    }
  }

  /** Draws a frame, and asks for the next one as soon as any state that the frame showed has changed. */
  #draw(): void {
    this.#drawIsDue = false;
    this.#stopWatchingFrame?.();
    let drawn = false;
    this.#stopWatchingFrame = effect(() => {
      if (drawn) this.redraw();
      else this.#drawFrame();
      drawn = true;
    });
  }

  #drawFrame(): void {
    const { printable, t } = this.context;
    const frame = new Frame(process.stdout.columns || 80, process.stdout.rows || 24, printable);
    if (frame.width < MIN_SIZE.width || frame.height < MIN_SIZE.height) frame.write(0, 0, t.tooSmall);
    else this.#screens.at(-1)?.draw(frame);
    this.#tty.show(frame);

    clearTimeout(this.#clockTimer);
    const { state, time } = this.#played.session;
    if (state.status === 'playing' && !state.paused)
      this.#clockTimer = setTimeout(() => this.redraw(), 1000 - (time % 1000));
  }
}
