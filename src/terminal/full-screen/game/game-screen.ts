/** The screen on which a game is played. It draws the board, and turns keys and the mouse into the game's input. */

import type { Page } from '../../../coach/explanation/page.js';
import { percent } from '../../../i18n/numbers.js';
import { cannotDealMessage } from '../../../i18n/sentences/game-menu.js';
import { describeHallNotice } from '../../../i18n/sentences/shared-hall.js';
import type { Outcome } from '../../../play/game/outcome.js';
import type { Session } from '../../../play/game/session.js';
import { MAX_NAME_LENGTH } from '../../../play/settings/name.js';
import type { Move } from '../../../replay/recording.js';
import { markedCells } from '../../board/marks.js';
import { currentBoard, type TerminalContext } from '../../game/context.js';
import { startTip } from '../../game/phrases.js';
import { STYLES } from '../../output/text.js';
import type { FullScreenApp, TerminalScreen } from '../app.js';
import { type Caption, captionLines, drawCaption } from '../board/caption.js';
import { BoardControls } from '../board/controls.js';
import { type BoardPlacement, drawBoard, layOut } from '../board/drawing.js';
import { oddsOverlay } from '../board/odds.js';
import type { BoardLayers } from '../board/tiles.js';
import { drawTopBar, SMILEY_WIDTH } from '../board/top-bar.js';
import { drawLegend, keyOf, pageTurnOf, SELECT_KEYS } from '../keys.js';
import { helpPage, mainMenu, openReview } from '../menu/main-menu.js';
import type { Frame } from '../tty/frame.js';
import type { MouseInput, TerminalInput } from '../tty/input.js';
import { NamePrompt } from './name-prompt.js';
import { gameCaption, gameLegend } from './status.js';

export class GameScreen implements TerminalScreen {
  readonly #app: FullScreenApp;
  readonly #context: TerminalContext;
  readonly #controls: BoardControls;
  #placement: (BoardPlacement & { smileyX: number }) | undefined;
  /** The coach's page that the cursor and the viewport last followed. */
  #page: Page | null = null;
  /** The cells to scroll to, once the next frame's layout is known. */
  #cellsToReveal: number[] = [];
  /** The cursor is hidden during a hint's proof, until a key is pressed that is not the coach's. */
  #cursorHidden = false;
  /** Replaces the caption until the next key. */
  #message: string;
  /** News from the server. It can come in the middle of play, so it stays until the next game. */
  #notice = '';
  /** The key that will end the running game if it is pressed again. */
  #keyToConfirm: string | null = null;
  #namePrompt!: NamePrompt;

  constructor(app: FullScreenApp, firstMessage: string) {
    this.#app = app;
    this.#context = app.context;
    this.#controls = new BoardControls(app.context.controller);
    this.#message = firstMessage;
    this.#followGame();
    this.#context.account?.onNotice((notice) => {
      this.#notice = describeHallNotice(notice, this.#context.t);
      app.redraw();
    });
  }

  draw(frame: Frame): void {
    const context = this.#context;
    const { controller, display, t } = context;
    this.#followGame();
    this.#message = context.takeWarnings().at(-1) ?? this.#message;
    const { viewport } = this.#controls;
    const layers = this.#layers();
    // While a name is being typed, the review's key is just a letter.
    const { outcome } = controller;
    const asksName = outcome !== null && this.#namePrompt.isOpen(outcome);
    const offersReview = !asksName;
    const caption = this.#withMessage(gameCaption(layers, frame, context, { offersReview }), frame);
    const placement = layOut(frame, viewport, caption.reserved);
    if (this.#cellsToReveal.length > 0) viewport.reveal(this.#cellsToReveal.splice(0));
    const { y, barY, captionY } = placement;

    this.#placement = { ...placement, smileyX: drawTopBar(frame, barY, controller, context) };
    // Scrolling may have dragged the cursor along since the layers were made.
    const cursor = this.#cursorHidden || controller.hidden ? undefined : viewport.cursor;
    drawBoard(frame, placement, viewport, { ...layers, cursor }, display);
    if (controller.hidden)
      frame.writeCentred(y + ((viewport.rows.count - 1) >> 1), [[`  ${t.paused}  `, STYLES.boldReverse]]);
    if (asksName && !this.#message) {
      drawCaption(frame, captionY, { ...caption, lines: caption.lines.slice(0, 1) }, context);
      this.#namePrompt.draw(frame, captionY + 1, outcome, t);
    } else drawCaption(frame, captionY, caption, context);
    drawLegend(frame, asksName ? this.#namePrompt.legend(t) : gameLegend(context));
  }

  handle(input: TerminalInput): void {
    const { dealing, outcome } = this.#context.controller;
    this.#followGame();
    if (!('action' in input) || input.action === 'press') this.#message = '';
    if ('action' in input) this.#handleMouse(input);
    else if (dealing !== null) this.#handleKeyWhileDealing(keyOf(input));
    else if (outcome?.standing?.place) this.#answerNamePrompt(input, outcome);
    else this.#handleKey(keyOf(input));
  }

  get #session(): Session {
    return this.#context.controller.session;
  }

  /** Moves the cursor along with the game, and to a hint's move. */
  #followGame(): void {
    const { coach } = this.#context;
    if (this.#controls.followGame()) {
      this.#notice = '';
      this.#namePrompt = new NamePrompt();
    }

    const { advice, page } = coach;
    if (page === this.#page) return;
    this.#page = page;
    this.#cursorHidden = advice?.topic === 'hint' && showsProof(page);
    if (!advice || !page || advice.begun) return;
    this.#cellsToReveal = markedCells(page);
    // A verdict begins with the fatal move, and other advice ends with the move to make.
    const isVerdict = advice.topic === 'verdict';
    const target = isVerdict ? this.#session.game.exploded[0] : this.#cellsToReveal[0];
    if (target === undefined || advice.at !== (isVerdict ? 0 : advice.pages.length - 1)) return;
    this.#controls.viewport.moveCursorTo(target);
    this.#cellsToReveal.unshift(target);
  }

  #layers(): BoardLayers {
    const { controller, coach } = this.#context;
    const { cursor } = this.#controls.viewport;
    const board = { ...currentBoard(this.#context), look: this.#controls.looks(), cursor };
    if (controller.hidden) return board;
    // A proof would be hard to see among the digits of the odds.
    const chances = showsProof(board) ? null : coach.chances;
    const odds = chances && oddsOverlay(chances, this.#session.game);
    return { ...board, odds };
  }

  #currentMessage(): string {
    const { controller, coach, t } = this.#context;
    if (controller.dealing === 'failed') return cannotDealMessage(this.#session.recording, t);
    if (controller.dealing !== null)
      return `${t.dealing(this.#session.recording)} ${percent(controller.dealing)}`;
    if (this.#message) return this.#message;
    if (controller.takenOver) return t.takenOver;
    return this.#session.safeStart !== null && !coach.advice ? startTip(this.#session, t) : '';
  }

  /** A message takes the caption's place, and the server's notice goes under it. */
  #withMessage(caption: Caption, frame: Frame): Caption {
    const message = this.#currentMessage();
    if (!message && !this.#notice) return caption;
    const lines = captionLines(message || this.#notice, frame, STYLES.bold);
    if (!message) return { lines: [...caption.lines, ...lines], reserved: caption.reserved + lines.length };
    // A warning with a long path may not fit, and its end is the part that matters.
    return { ...caption, lines: lines.toSpliced(1, Math.max(0, lines.length - 2)) };
  }

  #answerNamePrompt(input: TerminalInput, outcome: Outcome): void {
    const result = this.#namePrompt.handle(input, outcome);
    if (result === 'too-long') this.#message = this.#context.t.nameTooLong(MAX_NAME_LENGTH);
    else if (result === 'ignored') this.#handleKey(keyOf(input));
  }

  #handleKeyWhileDealing(key: string): void {
    const { controller } = this.#context;
    if (key === 'escape') controller.newGame();
    else if (key === 'q') this.#app.quit();
    else if (key === 'enter' && controller.dealing === 'failed') controller.dealOrdinary();
  }

  #handleKey(key: string): void {
    const { controller, coach } = this.#context;
    const confirmed = this.#keyToConfirm === key;
    this.#keyToConfirm = null;
    if (this.#handleCoachKey(key)) return;

    const move = this.#controls.moveFor(key);
    const cursorWasHidden = this.#cursorHidden;
    this.#cursorHidden = false;
    // No move is made on a cell that the player could not see the cursor on.
    if (move && cursorWasHidden) return;
    if (key === 'q') this.#app.quit();
    else if (key === 'm' || key === 'escape' || key === '?') {
      if (coach.bot === 'running') coach.toggleBot();
      this.#app.push(key === '?' ? helpPage(this.#app) : mainMenu(this.#app));
    } else if (key === 'v') this.#session.toggleReveal();
    else if (key === 'e' && controller.outcome) openReview(this.#app);
    else if (key === 'e') this.#message = this.#context.t.reviewNeedsEnd;
    else if (key === 'n' || key === 'r' || key === 'g') this.#endGame(key, { confirmed });
    else if (key === 'p' || (this.#session.state.paused && SELECT_KEYS.includes(key))) this.#togglePause();
    else if (move) this.#makeMove(move);
    else this.#message = this.#controls.moveCursor(key, this.#context.t);
  }

  /** Returns false for a key that means nothing to the coach at the moment. */
  #handleCoachKey(key: string): boolean {
    const { controller, coach, t } = this.#context;
    const { advice, bot } = coach;
    if (key === 'i') coach.hint();
    else if (key === '.' && bot !== 'off' && advice?.topic !== 'hint') coach.stepBot();
    else if (pageTurnOf(key) !== 0) coach.turn(pageTurnOf(key));
    else if (key === 'o') coach.toggleOdds();
    else if (key === 'b' && coach.canHelp) coach.toggleBot();
    else if (key === 'u' && controller.canUndo) controller.undo();
    else if (key === 'u') this.#message = t.noUndo;
    else if (key === 'escape' && bot !== 'off') coach.stopBot();
    else if (key === 'escape' && advice && (advice.topic !== 'verdict' || advice.at > 0)) coach.dismiss();
    else return false;
    return true;
  }

  /** New game, retry and give up lie among the keys for moving, so in a running game they must be pressed twice. */
  #endGame(key: 'n' | 'r' | 'g', { confirmed }: { confirmed: boolean }): void {
    const { controller, t } = this.#context;
    const { status } = this.#session.game;
    if (status === 'playing' && !confirmed) {
      this.#keyToConfirm = key;
      this.#message = t.confirmEndGame(key);
    } else if (key === 'n') controller.newGame();
    else if (status === 'ready') this.#message = t.notBegun;
    else if (key === 'r') controller.retry();
    else controller.input({ kind: 'give-up' });
  }

  #makeMove(move: Move): void {
    if (this.#session.game.over || this.#session.state.paused) return;
    this.#message = this.#controls.makeMove(move, this.#context.t);
    // The key that wins the game would otherwise go on to answer the prompt for a name.
    if (this.#session.game.over) this.#app.doublePress.arm();
  }

  #togglePause(): void {
    this.#context.controller.togglePause();
    this.#app.doublePress.arm();
  }

  #handleMouse(input: MouseInput): void {
    if (!this.#placement) return;
    const { action, x, y } = input;
    const { smileyX, barY } = this.#placement;
    if (action === 'press' && y === barY && x >= smileyX && x < smileyX + SMILEY_WIDTH)
      this.#context.controller.newGame();
    else if (action === 'press' && this.#session.state.paused) this.#togglePause();
    else this.#controls.handleMouse(input, this.#placement);
  }
}

function showsProof(page: Pick<Page, 'marks'> | null): boolean {
  return page?.marks.some(({ kind }) => kind === 'clue') ?? false;
}
