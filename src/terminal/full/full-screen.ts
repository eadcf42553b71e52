/** The full-screen game's life: input, the clock, signals, and one redraw after each. */
import { noticeInWords } from '../../i18n/hall.js';
import type { TerminalMessages } from '../../i18n/terminal.js';
import type { Coach } from '../../play/coaching/coach.js';
import type { Player, Warning } from '../../play/game/controller.js';
import type { TerminalContext } from '../context.js';
import { asciiText, type Display, messagesFor } from '../display.js';
import { INTERRUPTED, onEndingSignal, suspend } from '../signals.js';
import { BoardScreen } from './board-screen.js';
import type { Host, Screen } from './chrome.js';
import { InputReader, type TerminalInput } from './input.js';
import { Tty } from './tty.js';

/** How long an escape waits for the rest of a sequence before it counts as the Escape key. */
const ESCAPE_WAIT_MS = 50;

const SMALLEST = { width: 20, height: 7 };

export class FullScreenGame implements Host {
  readonly player: Player;
  readonly coach: Coach;
  readonly account: TerminalContext['account'];
  readonly quizzing: TerminalContext['quizzing'];
  readonly display: Display;
  /** Whether the player left in order to get the game's links. */
  shares = false;

  readonly #tty = new Tty();
  readonly #reader = new InputReader();
  readonly #board: BoardScreen;
  readonly #warned: Set<Warning>;
  #screens: Screen[] = [];
  #queue: Promise<void> = Promise.resolve();
  #tick: NodeJS.Timeout | undefined;
  #escape: NodeJS.Timeout | undefined;
  #drawIsDue = false;
  #status: number | null = null;
  #finish: (status: number) => void = () => {};

  /** `warning` is shown first, and stands for the player's warnings that are named in `warned`. */
  constructor(
    { player, coach, account, quizzing }: TerminalContext,
    display: Display,
    warning: string,
    warned: Warning[],
  ) {
    this.player = player;
    this.coach = coach;
    this.account = account;
    this.quizzing = quizzing;
    this.display = display;
    this.#warned = new Set(warned);
    this.#board = new BoardScreen(this, warning);
  }

  get t(): TerminalMessages {
    return messagesFor(this.display, this.player.settings);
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
      await this.player.settled();
      if (this.#status === null) this.#draw();
      else this.#finish(this.#status);
    });
  }

  /** Gives the exit status, with the game paused and saved and the terminal as it was. */
  async run(): Promise<number> {
    const { stdin, stdout } = process;
    let dealing = false;
    const stopListening = this.player.subscribe(({ move }) => {
      // News of a slow deal comes by itself, and not after a key.
      if (dealing) this.refresh();
      dealing = this.player.dealing !== null;
      if (move && this.player.outcome && this.player.settings.sound) this.#tty.ring();
    });
    this.coach.subscribe(this.refresh);
    this.account?.subscribe((notice) => {
      if (notice) this.#board.notice = noticeInWords(notice, this.t);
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
    clearTimeout(this.#tick);
    this.#tty.leave();
    stdin.destroy();
    return status;
  }

  #end(status: number): void {
    this.coach.close();
    if (this.player.dealing !== null) this.player.newGame();
    this.player.input({ kind: 'pause' });
    this.#status = status;
  }

  readonly #onStop = (): void => this.wait(() => this.#suspend(process.pid));

  async #suspend(target: number): Promise<void> {
    this.#tty.leave();
    await suspend(this.player, target, this.#onStop);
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
      if (this.player.dealing === 0) await this.account?.settled();
      await this.player.settled();
    }
  }

  #screen(): Screen {
    return this.#screens.at(-1) ?? this.#board;
  }

  #draw(): void {
    this.#drawIsDue = false;
    const { t, player } = this;
    for (const warning of player.warnings) {
      if (!this.#warned.has(warning)) this.#board.message = t.warnings[warning];
      this.#warned.add(warning);
    }
    const frame = this.#tty.blankFrame(asciiText(this.display, t));
    if (frame.width < SMALLEST.width || frame.height < SMALLEST.height) frame.write(0, 0, t.tooSmall);
    else this.#screen().draw(frame);
    this.#tty.show(frame);

    clearTimeout(this.#tick);
    const { game, paused, time } = player.session;
    if (game.status === 'playing' && !paused) this.#tick = setTimeout(this.refresh, 1000 - (time % 1000));
  }
}
