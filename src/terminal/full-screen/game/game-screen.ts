import type { Page } from '../../../coach/explanation/page.js';
import { hasCode } from '../../../engine/error.js';
import { percent } from '../../../i18n/numbers.js';
import type { Session } from '../../../play/game/session.js';
import { MAX_NAME_LENGTH } from '../../../play/settings/name.js';
import { CELL_UNITS, type Move, type PointerKind } from '../../../replay/recording.js';
import { cellsOf } from '../../board/marks.js';
import { outcomeInWords, refusalOf } from '../../game/phrases.js';
import { STYLES } from '../../output/display.js';
import { printable, widthOf } from '../../output/text.js';
import { type Caption, drawCaption, wrapped } from '../board/caption.js';
import { drawBar, drawCells, layOut, type Placement, sceneOf } from '../board/drawing.js';
import { BoardWindow } from '../board/viewport.js';
import {
  CHOOSING_KEYS,
  commandOf,
  directionOf,
  drawLegend,
  type Host,
  pageTurnOf,
  type Screen,
} from '../keys.js';
import { helpPage, mainMenu } from '../menu/main-menu.js';
import { TextField } from '../menu/text-field.js';
import type { Frame } from '../tty/frame.js';
import type { MouseInput, TerminalInput } from '../tty/input.js';
import { boardCaption, boardLegend } from './status.js';

/** By the terminal's button numbers. */
const PRESSES: PointerKind[] = ['lc', 'mc', 'rc'];
const RELEASES: PointerKind[] = ['lr', 'mr', 'rr'];

const SCROLL_CELLS = 3;

export class BoardScreen implements Screen {
  /** Shown under the board until the next key. */
  message: string;
  /** News from the server. It comes in the middle of play, so it stays until the next game. */
  notice = '';

  readonly #host: Host;
  #session!: Session;
  #window!: BoardWindow;
  #placement: (Placement & { face: { from: number; to: number } }) | undefined;
  /** What the cursor and the view have followed. */
  #lastMove: Move | null = null;
  #page: Page | null = null;
  #toBringIn: number[] = [];
  /** The cursor keeps out of a hint's proof until a key asks for it. */
  #cursorIsAway = false;
  /** The key that will end the running game if it is pressed again. */
  #confirming: string | null = null;
  #name = new TextField('');
  readonly #held = new Set<number>();

  constructor(host: Host, message: string) {
    this.#host = host;
    this.message = message;
    this.#followSession();
  }

  get #naming(): boolean {
    return this.#host.controller.outcome?.offersName ?? false;
  }

  draw(frame: Frame): void {
    const host = this.#host;
    const { controller, display, t } = host;
    this.#follow();
    const window = this.#window;
    const scene = sceneOf(host, window.cell);
    const caption = this.#withMessage(boardCaption(scene, window.cell, frame, host), frame);
    const placement = layOut(frame, window, caption.room);
    if (this.#toBringIn.length > 0) window.bringIn(this.#toBringIn.splice(0));
    const { y, barY, captionY } = placement;

    this.#placement = { ...placement, face: drawBar(frame, host, barY) };
    // Scrolling may have taken the cursor along.
    drawCells(frame, placement, window, sceneOf(host, this.#cursorIsAway ? null : window.cell), display);
    if (controller.hidden) frame.centre(y + ((window.rows - 1) >> 1), `  ${t.paused}  `, '1;7');
    const naming = this.#naming && !this.message ? controller.outcome : null;
    drawCaption(frame, captionY, naming ? { ...caption, lines: caption.lines.slice(0, 1) } : caption, host);
    if (naming) this.#drawName(frame, captionY + 1, outcomeInWords(naming, t).remarks);
    drawLegend(frame, this.#naming ? t.legends.naming : boardLegend(host));
  }

  handle(input: TerminalInput): void {
    this.#follow();
    if ('action' in input) {
      this.#mouse(input);
      return;
    }
    this.message = '';
    if (this.#host.controller.dealing !== null) this.#awaitDeal(commandOf(input));
    else if (this.#naming) this.#editName(input);
    else this.#command(commandOf(input) ?? '');
  }

  #followSession(): void {
    const { session } = this.#host.controller;
    if (session === this.#session) return;
    const { width, height } = session.game.board;
    if (this.#window?.board.width !== width || this.#window.board.height !== height) {
      this.#window = new BoardWindow({ width, height });
    }
    if (session.safeStart !== null) this.#window.point(session.safeStart);
    this.#session = session;
    this.notice = '';
    this.#lastMove = session.playback.lastMove;
    this.#name = new TextField(this.#host.settings.value.name);
  }

  /** The cursor goes with the bot's moves, to a fatal cell, and to the move that a hint ends with. */
  #follow(): void {
    this.#followSession();
    const { advice, page } = this.#host.coach;
    const { game, playback } = this.#session;
    const [fatal] = game.exploded;
    const moved = playback.lastMove !== this.#lastMove && playback.lastMove;
    this.#lastMove = playback.lastMove;
    if (moved) this.#window.point(fatal ?? moved.cell);

    if (page === this.#page) return;
    this.#page = page;
    this.#cursorIsAway = advice?.topic === 'hint' && Boolean(page?.marks.some(({ kind }) => kind === 'clue'));
    if (!advice || !page) return;
    const cells = cellsOf(page);
    const isLast = advice.at === advice.pages.length - 1;
    const target =
      advice.topic === 'verdict' ? (advice.at === 0 ? fatal : undefined) : isLast ? cells[0] : undefined;
    if (target !== undefined) this.#window.point(target);
    this.#toBringIn = target === undefined ? cells : [target, ...cells];
  }

  #withMessage(caption: Caption, frame: Frame): Caption {
    const { controller, coach, t } = this.#host;
    const { dealing } = controller;
    const deal = dealing === 'failed' ? t.cannotDeal : dealing !== null && `${t.dealing} ${percent(dealing)}`;
    const tip = this.#session.safeStart !== null && !coach.advice && t.retryTip;
    const message = deal || this.message || (controller.takenOver ? t.takenOver : tip);
    if (!message && this.notice) {
      const lines = wrapped(this.notice, frame, STYLES.bold);
      return { ...caption, lines: [...caption.lines, ...lines], room: caption.room + lines.length };
    }
    if (!message) return caption;
    // A long path may not fit, and the end of a warning is the part that matters.
    const lines = wrapped(message, frame, STYLES.bold);
    return { ...caption, lines: lines.length > 2 ? [lines[0], lines[lines.length - 1]] : lines };
  }

  /** As much of the remarks as leaves room for a name. */
  #drawName(frame: Frame, y: number, remarks: string): void {
    const { t } = this.#host;
    const label = t.labelled(t.yourName, '');
    const room = Math.max(12, widthOf(this.#name.text) + 2);
    const leads = [remarks, remarks.split(' · ').at(-1)].map((lead) =>
      printable(`${lead}   ${label}`, false),
    );
    const lead = leads.find((text) => widthOf(text) + room < frame.width) ?? label;
    const x = frame.write((frame.width - widthOf(lead) - room) >> 1, y, lead);
    frame.caret = { x: frame.write(x, y, this.#name.text, STYLES.bold), y };
  }

  #editName(input: TerminalInput): void {
    const { controller, t } = this.#host;
    const command = commandOf(input);
    this.#name.edit(input);
    try {
      if (command === 'enter') controller.outcome?.acceptWithName(this.#name.text);
      else if (command === 'escape') controller.outcome?.decline();
    } catch (error) {
      if (!hasCode(error, 'invalid-name')) throw error;
      this.message = t.nameTooLong(MAX_NAME_LENGTH);
    }
  }

  #awaitDeal(key: string | null): void {
    const { controller } = this.#host;
    if (key === 'escape') controller.newGame();
    else if (key === 'q') this.#host.quit();
    else if (key === 'enter' && controller.dealing === 'failed') controller.dealOrdinary();
  }

  #command(key: string): void {
    const host = this.#host;
    const { controller } = host;
    const confirmed = this.#confirming === key;
    this.#confirming = null;

    if (this.#coachKey(key)) return;
    const wasAway = this.#cursorIsAway;
    this.#cursorIsAway = false;
    // No move is made on a cell that the player cannot see.
    if (wasAway && [...CHOOSING_KEYS, 'f', '0', 'c'].includes(key)) return;
    if (key === 'q') host.quit();
    else if (key === 'm' || key === 'escape' || key === '?') {
      if (host.coach.bot === 'running') host.coach.toggleBot();
      host.push(key === '?' ? helpPage(host) : mainMenu(host));
    } else if (key === 'v') controller.session.toggleReveal();
    else if (key === 'n' || key === 'r' || key === 'g') this.#endGame(key, confirmed);
    else if (key === 'p' || (this.#session.state.paused && CHOOSING_KEYS.includes(key)))
      controller.togglePause();
    else if (CHOOSING_KEYS.includes(key)) this.#move(this.#session.moveAt(this.#window.cell));
    else if (key === 'f' || key === '0') this.#move({ kind: 'mark', cell: this.#window.cell });
    else if (key === 'c') this.#move({ kind: 'chord', cell: this.#window.cell });
    else this.#travel(key);
  }

  /** False for a key that is not the coach's just now. */
  #coachKey(key: string): boolean {
    const { controller, coach, t } = this.#host;
    const { advice, bot } = coach;
    if (key === 'i') coach.hint();
    else if (key === '.' && bot !== 'off' && advice?.topic !== 'hint') coach.stepBot();
    else if (pageTurnOf(key) !== 0) coach.turn(pageTurnOf(key));
    else if (key === 'o') coach.toggleOdds();
    else if (key === 'b') {
      if (coach.canHelp) coach.toggleBot();
    } else if (key === 'u' && controller.canUndo) controller.undo();
    else if (key === 'u') this.message = t.noUndo;
    else if (key === 'escape' && bot !== 'off') coach.stopBot();
    else if (key === 'escape' && advice && (advice.topic !== 'verdict' || advice.at > 0)) coach.dismiss();
    else return false;
    return true;
  }

  /** These keys lie among those for moving, so in a running game they must be pressed twice. */
  #endGame(key: 'n' | 'r' | 'g', confirmed: boolean): void {
    const { controller, t } = this.#host;
    const { status } = this.#session.game;
    if (status === 'playing' && !confirmed) {
      this.#confirming = key;
      this.message = t.confirmEndGame(key);
    } else if (key === 'n') controller.newGame();
    else if (status === 'ready') this.message = t.notBegun;
    else if (key === 'r') controller.retry();
    else controller.input({ kind: 'give-up' });
  }

  #travel(key: string): void {
    const window = this.#window;
    const far = {
      home: [-window.columns, 0],
      end: [window.columns, 0],
      pageup: [0, -window.rows],
      pagedown: [0, window.rows],
    };
    const direction = directionOf(key);
    if (direction) window.step(direction.across, direction.down);
    else if (Object.hasOwn(far, key)) window.step(...(far[key as keyof typeof far] as [number, number]));
  }

  #move(move: Move): void {
    const { controller, t } = this.#host;
    const session = this.#session;
    if (session.game.over || session.state.paused) return;
    this.message = refusalOf(session, move, t) ?? '';
    controller.input(move);
  }

  #mouse({ action, button, shift, x, y }: MouseInput): void {
    const { controller } = this.#host;
    const window = this.#window;
    if (!this.#placement) return;
    if (action === 'scroll') {
      const step = button % 2 ? SCROLL_CELLS : -SCROLL_CELLS;
      if (shift || button >= 2) window.scroll(step, 0);
      else window.scroll(0, step);
      return;
    }
    const { face, barY } = this.#placement;
    if (action === 'press') this.message = '';
    if (action === 'press' && y === barY && x >= face.from && x < face.to) controller.newGame();
    else if (action === 'press' && this.#session.state.paused) controller.togglePause();
    else
      this.#point(
        action,
        button,
        shift,
        window.left + ((x - this.#placement.x) >> 1),
        window.top + y - this.#placement.y,
      );
  }

  /** The recording gets presses and releases as they are, and applies the same mouse rules as in a browser. */
  #point(action: MouseInput['action'], button: number, shift: boolean, column: number, row: number): void {
    const window = this.#window;
    const { width, height } = window.board;
    const onBoard = window.shows(column, row);
    const [x, y] = (onBoard ? [column + 0.5, row + 0.5] : [width, height]).map((cells) => cells * CELL_UNITS);
    const send = (kind: PointerKind): void => this.#host.controller.input({ kind, x, y });
    if (onBoard) window.point(row * width + column);

    if (action === 'move') send('mv');
    else if (action === 'press' && PRESSES[button]) {
      this.#held.add(button);
      send(shift && button === 0 ? 'sc' : PRESSES[button]);
    } else {
      for (const released of RELEASES[button] ? [button] : [...this.#held]) {
        if (this.#held.delete(released)) send(RELEASES[released]);
      }
    }
  }
}
