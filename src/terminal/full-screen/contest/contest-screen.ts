/** A contest on the full screen: its lobby, then its boards one after another, and its standings. */
import { watch } from '../../../play/signals.js';
import type { ContestView } from '../../game/contest.js';
import { table } from '../../output/text.js';
import type { FullScreenApp, TerminalScreen } from '../app.js';
import { drawCaption } from '../board/caption.js';
import { BoardControls } from '../board/controls.js';
import { type BoardPlacement, drawBoard, layOut } from '../board/drawing.js';
import { drawTopBar } from '../board/top-bar.js';
import { drawLegend, type KeyLegend, keyOf } from '../keys.js';
import { textScreen } from '../menu/text-screen.js';
import type { Frame } from '../tty/frame.js';
import type { TerminalInput } from '../tty/input.js';
import { drawLobby, drawStandings } from './pages.js';
import { boardLegend, contestCaption } from './status.js';

/** The ordinary game's keys for a pause, a hint, the odds, undo and the bot. */
const REFUSED_KEYS = ['p', 'i', 'o', 'u', 'b'];

export class ContestScreen implements TerminalScreen {
  readonly #app: FullScreenApp;
  readonly #view: ContestView;
  readonly #controls: BoardControls;
  /** Where the board is on the screen. It is undefined while another page is shown, when the board takes no input. */
  #placement: BoardPlacement | undefined;
  #wantsStandings = false;
  /** It is shown under the board until the next key. */
  #message = '';
  #confirmsGiveUp = false;

  constructor(app: FullScreenApp, view: ContestView) {
    this.#app = app;
    this.#view = view;
    this.#controls = new BoardControls(view.race);
    watch(
      () => view.phase,
      (phase) => {
        if (phase === 'out') app.enqueue(() => app.quit());
        // The help page must not hide the start or the close.
        else if (phase !== 'done') app.enqueue(() => app.isShowing(this) || app.popAll());
      },
    );
    watch(
      () => view.race.stage,
      () => {
        this.#message = '';
        this.#confirmsGiveUp = false;
      },
    );
  }

  draw(frame: Frame): void {
    const view = this.#view;
    const { t, words } = view.context;
    let legend: KeyLegend = [];
    this.#placement = undefined;
    if (view.phase === 'lobby') drawLobby(frame, view);
    else if (this.#hasBoard && !this.#wantsStandings) {
      this.#drawBoard(frame);
      legend = boardLegend(view);
    } else {
      drawStandings(frame, view);
      if (this.#hasBoard) legend = [words.keys.board];
    }
    drawLegend(frame, [...legend, t.legends.help, t.legends.quit]);
  }

  handle(input: TerminalInput): void {
    const key = keyOf(input);
    const isClick = 'action' in input && input.action === 'press';
    const confirmed = this.#confirmsGiveUp;
    if (isClick || !('action' in input)) {
      this.#message = '';
      this.#confirmsGiveUp = false;
    }
    this.#controls.followGame();
    if (key === 'q') this.#app.quit();
    else if (key === '?') this.#app.push(this.#helpPage());
    else if (key === 't') this.#wantsStandings = this.#hasBoard && !this.#wantsStandings;
    else if (key === 'escape') this.#wantsStandings = false;
    else if (!this.#placement || this.#wantsStandings) return;
    else if (this.#asksToGoOn(input, this.#placement)) this.#goOn();
    else if (key === 'g') this.#giveUp({ confirmed });
    else this.#play(input, this.#placement);
  }

  /** The last board stays in view after it has ended, until the player has seen enough of it. */
  get #hasBoard(): boolean {
    const { phase, race } = this.#view;
    return phase === 'boards' || (phase === 'done' && race.stage === 'ended');
  }

  #drawBoard(frame: Frame): void {
    const { race, context } = this.#view;
    const controls = this.#controls;
    controls.followGame();
    this.#message = context.takeWarnings().at(-1) ?? this.#message;
    const { viewport } = controls;
    const caption = contestCaption(this.#view, frame, { message: this.#message, cursor: viewport.cursor });
    const placement = layOut(frame, viewport, caption.reserved);
    const cursor = race.hidden ? undefined : viewport.cursor;
    const layers = { size: race.session.game.board, look: controls.looks(), marks: [], cursor };
    drawTopBar(frame, placement.barY, race, context);
    drawBoard(frame, placement, viewport, layers, context.display);
    drawCaption(frame, placement.captionY, caption, context);
    this.#placement = placement;
  }

  #play(input: TerminalInput, placement: BoardPlacement): void {
    const { race, context } = this.#view;
    const { t, words } = context;
    const controls = this.#controls;
    const key = keyOf(input);
    const move = controls.moveFor(key);
    const { safeStart } = race.session;
    if ('action' in input) controls.handleMouse(input, placement);
    else if (REFUSED_KEYS.includes(key)) this.#message = words.noHelp;
    else if (!move) this.#message = controls.moveCursor(key, t);
    else if (race.stage === 'playing') this.#message = controls.makeMove(move, t);
    else if (race.stage === 'ready' && move.cell === safeStart) race.input(move);
    // A cursor that has strayed is brought back, as only the marked cell begins a board.
    else if (race.stage === 'ready' && safeStart !== null) controls.viewport.moveCursorTo(safeStart);
    // The press that ends a board would otherwise go on to the next one.
    if (race.stage === 'ended') this.#app.doublePress.arm();
  }

  #giveUp({ confirmed }: { confirmed: boolean }): void {
    const { race, context } = this.#view;
    if (race.stage === 'ready') this.#message = context.t.notBegun;
    if (race.stage !== 'playing') return;
    if (confirmed) race.input({ kind: 'give-up' });
    else {
      this.#confirmsGiveUp = true;
      this.#message = context.words.confirmGiveUp;
    }
  }

  /** A board can end in the middle of fast play, so Space and clicks on the board do not leave it. */
  #asksToGoOn(input: TerminalInput, { captionY }: BoardPlacement): boolean {
    const { stage } = this.#view.race;
    if (stage !== 'ended' && stage !== 'elsewhere') return false;
    return 'action' in input
      ? input.action === 'press' && input.y >= captionY
      : ['enter', 'n'].includes(keyOf(input));
  }

  #goOn(): void {
    const { race } = this.#view;
    this.#wantsStandings = race.nextBoard === null;
    race.next();
    // A doubled press would start the next board's clock.
    this.#app.doublePress.arm();
  }

  #helpPage(): TerminalScreen {
    const { t, words } = this.#view.context;
    const lines = [...t.rulesHelp, '', words.howRanked, '', ...table([...t.boardKeyHelp, ...words.keyHelp])];
    return textScreen(this.#app, t.howToPlay, () => lines);
  }
}
