/** The full-screen game's life: input, the clock, signals, and one redraw after each. */
import { effect } from '@preact/signals-core';
import type { TerminalMessages } from '../../i18n/catalogues/terminal.js';
import { describeHallNotice } from '../../i18n/sentences/shared-hall.js';
import type { Coach } from '../../play/coaching/coach.js';
import type { GameController } from '../../play/game/controller.js';
import type { History } from '../../play/history/history.js';
import type { Player } from '../../play/player.js';
import type { SettingsStore } from '../../play/settings/settings-store.js';
import type { Warning } from '../../play/warnings.js';
import type { TerminalContext } from '../game/context.js';
import { asciiText, type Display, messagesFor } from '../output/display.js';
import { INTERRUPTED, onEndingSignal, suspend } from '../process-signals.js';
import { BoardScreen } from './game/game-screen.js';
import type { Host, Screen } from './keys.js';
import { InputReader, type TerminalInput } from './tty/input.js';
import { Tty } from './tty/tty.js';

/** How long an escape waits for the rest of a sequence before it counts as the Escape key. */
const ESCAPE_WAIT_MS = 50;

const SMALLEST = { width: 20, height: 7 };

export class FullScreenGame implements Host {
  readonly controller: GameController;
  readonly settings: SettingsStore;
  readonly history: History;
  readonly coach: Coach;
  readonly account: TerminalContext['account'];
  readonly quizzing: TerminalContext['quizzing'];
  readonly display: Display;
  /** Whether the player left in order to get the game's links. */
  shares = false;

  readonly #player: Player;
  readonly #tty = new Tty();
  readonly #reader = new InputReader();
  readonly #board: BoardScreen;
  readonly #warned: Set<Warning>;
  #screens: Screen[] = [];
  #queue: Promise<void> = Promise.resolve();
  #tick: NodeJS.Timeout | undefined;
  #escape: NodeJS.Timeout | undefined;
  #drawIsDue = false;
  #stopWatchingFrame?: () => void;
  #status: number | null = null;
  #finish: (status: number) => void = () => {};

  /** `warning` is shown first, and stands for the player's warnings that are named in `warned`. */
  constructor(context: TerminalContext, display: Display, warning: string, warned: Warning[]) {
    this.#player = context;
    this.controller = context.controller;
    this.settings = context.settings;
    this.history = context.history;
    this.coach = context.coach;
    this.account = context.account;
    this.quizzing = context.quizzing;
    this.display = display;
    this.#warned = new Set(warned);
    this.#board = new BoardScreen(this, warning);
  }

  get t(): TerminalMessages {
    return messagesFor(this.display, this.settings.value);
  }

  readonly push = (screen: Screen): void => void this.#screens.push(screen);
  readonly back = (): void => void this.#screens.pop();
  readonly home = (): void => void this.#screens.splice(0);
  readonly quit = (): void => this.#end(0);
  readonly share = (): void => {
    this.shares = true;
    this.quit();
  };
  readonly refresh = (): void => {
    if (!this.#drawIsDue) this.wait(() => {});
  };

  /** Work is done in turn, and is saved before it is shown. A failure is left unhandled, as a crash. */
  wait(work: () => void | Promise<void>): void {
    this.#drawIsDue = true;
    this.#queue = this.#queue.then(async () => {
      if (this.#status !== null) return;
      await work();
      await this.#player.settled();
      if (this.#status === null) this.#draw();
      else this.#finish(this.#status);
    });
  }

  /** Gives the exit status, with the game paused and saved and the terminal as it was. */
  async run(): Promise<number> {
    const { stdin, stdout } = process;
    const stopListening = this.controller.onInput(({ move }) => {
      if (move && this.controller.outcome && this.settings.value.sound) this.#tty.ring();
      // The bot's moves, and a first click whose layout was slow to come, do not follow a key.
      this.refresh();
    });
    this.account?.onNotice((notice) => {
      this.#board.notice = describeHallNotice(notice, this.t);
      this.refresh();
    });
    onEndingSignal((status) => this.wait(() => this.#end(status)));
    process.on('SIGTSTP', this.#onStop);
    process.on('SIGCONT', () => this.wait(() => this.#tty.enter()));
    stdout.on('resize', () => this.wait(() => this.#tty.forget()));
    this.#tty.enter();
    this.#draw();
    for (const event of ['end', 'error']) stdin.on(event, () => this.wait(this.quit));
    stdin.setEncoding('utf8').on('data', (chunk: string) => this.#read(chunk));

    const status = await new Promise<number>((resolve) => {
      this.#finish = resolve;
    });
    stopListening();
    this.#stopWatchingFrame?.();
    clearTimeout(this.#tick);
    this.#tty.leave();
    stdin.destroy();
    return status;
  }

  #end(status: number): void {
    this.coach.close();
    if (this.controller.dealing !== null) this.controller.newGame();
    this.controller.pause();
    this.#status = status;
  }

  readonly #onStop = (): void => this.wait(() => this.#suspend(process.pid));

  async #suspend(target: number): Promise<void> {
    this.#tty.leave();
    await suspend(this.#player, target, this.#onStop);
    this.#tty.enter();
  }

  #read(chunk: string): void {
    clearTimeout(this.#escape);
    const inputs = this.#reader.read(chunk);
    this.wait(() => this.#handle(inputs));
    if (!this.#reader.waiting) return;
    this.#escape = setTimeout(() => {
      const key = this.#reader.giveUpWaiting();
      this.wait(() => this.#handle(key));
    }, ESCAPE_WAIT_MS);
  }

  async #handle(inputs: TerminalInput[]): Promise<void> {
    for (const input of inputs) {
      const key = 'key' in input && input.key;
      if (this.#status !== null) return;
      if (key === 'ctrl-c') this.#end(INTERRUPTED);
      else if (key === 'ctrl-d') this.quit();
      else if (key === 'ctrl-z') await this.#suspend(0);
      else if (key === 'ctrl-l') this.#tty.forget();
      else this.#screen().handle(input);
      // Keys that are typed ahead wait for a server's deal, which is never long.
      if (this.controller.dealing === 0) await this.account?.games.settled();
      await this.#player.settled();
    }
  }

  #screen(): Screen {
    return this.#screens.at(-1) ?? this.#board;
  }

  /** Draws a frame, and asks for the next one as soon as any state that the frame showed has changed. */
  #draw(): void {
    this.#drawIsDue = false;
    this.#stopWatchingFrame?.();
    let drawn = false;
    this.#stopWatchingFrame = effect(() => {
      if (drawn) this.refresh();
      else this.#drawFrame();
      drawn = true;
    });
  }

  #drawFrame(): void {
    const { t, controller } = this;
    for (const warning of this.#player.warnings.all) {
      if (!this.#warned.has(warning)) this.#board.message = t.warnings[warning];
      this.#warned.add(warning);
    }
    const frame = this.#tty.blankFrame(asciiText(this.display, t));
    if (frame.width < SMALLEST.width || frame.height < SMALLEST.height) frame.write(0, 0, t.tooSmall);
    else this.#screen().draw(frame);
    this.#tty.show(frame);

    clearTimeout(this.#tick);
    const { state, time } = controller.session;
    if (state.status === 'playing' && !state.paused)
      this.#tick = setTimeout(this.refresh, 1000 - (time % 1000));
  }
}
