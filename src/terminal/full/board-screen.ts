import { hasCode } from '../../engine/error.js';
import { percent } from '../../i18n/figures.js';
import { MAX_NAME_LENGTH } from '../../play/name.js';
import type { Session } from '../../play/session.js';
import { unrankedReasons } from '../../play/summary.js';
import { CELL_UNITS, type Move, type PointerKind } from '../../replay/recording.js';
import { STYLES } from '../display.js';
import { printable, widthOf, wrap } from '../text.js';
import { outcomeInWords, placeOf, refusalOf, titleOf } from '../words.js';
import { drawBoard, FACE_WIDTH, type Placement } from './board-picture.js';
import { CHOOSING_KEYS, commandOf, directionOf, drawLegend, type Host, type Screen } from './chrome.js';
import type { Frame } from './frame.js';
import type { MouseInput, TerminalInput } from './input.js';
import { helpPage, mainMenu } from './menus.js';
import { TextField } from './text-field.js';
import { BoardWindow } from './window.js';

/** By the terminal's button numbers. */
const PRESSES: PointerKind[] = ['lc', 'mc', 'rc'];
const RELEASES: PointerKind[] = ['lr', 'mr', 'rr'];

const SCROLL_CELLS = 3;

export class BoardScreen implements Screen {
  /** Shown under the board until the next key. */
  message: string;

  readonly #host: Host;
  #session!: Session;
  #window!: BoardWindow;
  #placement: Placement | undefined;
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
    const { outcome } = this.#host.player;
    return Boolean(outcome?.standing?.place && !outcome.signed);
  }

  draw(frame: Frame): void {
    const { player, t } = this.#host;
    this.#followSession();
    this.#placement = drawBoard(frame, this.#host, this.#window);
    const { y, messagesY } = this.#placement;
    const hidden = this.#session.paused || player.takenOver;
    if (hidden) frame.centre(y + ((this.#window.rows - 1) >> 1), `  ${t.paused}  `, '1;7');
    this.#drawMessages(frame, messagesY);

    const { status } = this.#session.game;
    const dealing = player.dealing === null ? null : player.dealing === 'failed' ? 'failed' : 'dealing';
    const state = this.#naming ? 'naming' : hidden ? 'paused' : status === 'ready' ? 'playing' : status;
    drawLegend(frame, t.legends[dealing ?? state]);
  }

  handle(input: TerminalInput): void {
    this.#followSession();
    if ('action' in input) {
      this.#mouse(input);
      return;
    }
    this.message = '';
    if (this.#host.player.dealing !== null) this.#awaitDeal(commandOf(input));
    else if (this.#naming) this.#editName(input);
    else this.#command(commandOf(input) ?? '');
  }

  #followSession(): void {
    const { session, settings } = this.#host.player;
    if (session === this.#session) return;
    const { width, height } = session.game.board;
    if (this.#window?.board.width !== width || this.#window.board.height !== height) {
      this.#window = new BoardWindow({ width, height });
    }
    if (session.safeStart !== null) this.#window.point(session.safeStart);
    this.#session = session;
    this.#name = new TextField(settings.name);
  }

  #drawMessages(frame: Frame, y: number): void {
    const { player, display, t } = this.#host;
    const { outcome } = player;
    const session = this.#session;
    const { dealing } = player;
    const deal = dealing === 'failed' ? t.cannotDeal : dealing !== null && `${t.dealing} ${percent(dealing)}`;
    const message =
      deal || this.message || (player.takenOver ? t.takenOver : session.safeStart === null ? '' : t.retryTip);
    if (message) {
      // A long path may not fit, and the end of a warning is the part that matters.
      const lines = wrap(printable(message, false), frame.width - 2);
      (lines.length > 2 ? [lines[0], lines[lines.length - 1]] : lines).forEach((line, at) => {
        frame.centre(y + at, line, STYLES.bold);
      });
    } else if (!outcome) {
      const unranked = unrankedReasons(session.recording, session.playback);
      frame.centre(
        y,
        `${titleOf(session, t)}   ${placeOf(session.game.board, this.#window.cell, t)}`,
        STYLES.faint,
      );
      if (unranked.length > 0) frame.centre(y + 1, t.unranked(unranked), STYLES.faint);
    } else {
      const { result, figures: all, remarks } = outcomeInWords(outcome, t);
      const fits = (_: string, at: number, parts: string[]): boolean =>
        widthOf([result, ...parts.slice(0, at + 1)].join('  ')) < frame.width - 1;
      const figures = all.split('  ').filter(fits).join('  ');
      const ink = display.colours === 0 ? STYLES.bold : outcome.summary.result === 'won' ? '1;32' : '1;31';
      const x = frame.write(
        (frame.width - widthOf(printable(`${result}  ${figures}`, false))) >> 1,
        y,
        result,
        ink,
      );
      frame.write(x + 2, y, figures);
      if (this.#naming) this.#drawName(frame, y + 1, remarks);
      else frame.centre(y + 1, remarks);
    }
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
    const { player, t } = this.#host;
    const command = commandOf(input);
    this.#name.edit(input);
    try {
      if (command === 'enter' || command === 'escape')
        player.sign(command === 'enter' ? this.#name.text : null);
    } catch (error) {
      if (!hasCode(error, 'invalid-name')) throw error;
      this.message = t.nameTooLong(MAX_NAME_LENGTH);
    }
  }

  #awaitDeal(key: string | null): void {
    const { player } = this.#host;
    if (key === 'escape') player.newGame();
    else if (key === 'q') this.#host.quit();
    else if (key === 'enter' && player.dealing === 'failed') player.dealOrdinary();
  }

  #command(key: string): void {
    const host = this.#host;
    const { player } = host;
    const confirmed = this.#confirming === key;
    this.#confirming = null;

    if (key === 'q') host.quit();
    else if (key === 'm' || key === 'escape') host.push(mainMenu(host));
    else if (key === '?') host.push(helpPage(host));
    else if (key === 'v') player.toggleReveal();
    else if (key === 'n' || key === 'r' || key === 'g') this.#endGame(key, confirmed);
    else if (key === 'p' || (this.#session.paused && CHOOSING_KEYS.includes(key))) player.togglePause();
    else if (CHOOSING_KEYS.includes(key)) this.#move(this.#session.moveAt(this.#window.cell));
    else if (key === 'f' || key === '0') this.#move({ kind: 'mark', cell: this.#window.cell });
    else if (key === 'c') this.#move({ kind: 'chord', cell: this.#window.cell });
    else this.#travel(key);
  }

  /** These keys lie among those for moving, so in a running game they must be pressed twice. */
  #endGame(key: 'n' | 'r' | 'g', confirmed: boolean): void {
    const { player, t } = this.#host;
    const { status } = this.#session.game;
    if (status === 'playing' && !confirmed) {
      this.#confirming = key;
      this.message = t.confirm(key);
    } else if (key === 'n') player.newGame();
    else if (status === 'ready') this.message = t.notBegun;
    else if (key === 'r') player.retry();
    else player.input({ kind: 'give-up' });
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
    const { player, t } = this.#host;
    const session = this.#session;
    if (session.game.over || session.paused) return;
    this.message = refusalOf(session, move, t) ?? '';
    player.input(move);
    this.#showFatalCell();
  }

  #showFatalCell(): void {
    const [fatal] = this.#session.game.exploded;
    if (fatal !== undefined) this.#window.point(fatal);
  }

  #mouse({ action, button, shift, x, y }: MouseInput): void {
    const { player } = this.#host;
    const window = this.#window;
    if (!this.#placement) return;
    if (action === 'scroll') {
      const step = button % 2 ? SCROLL_CELLS : -SCROLL_CELLS;
      if (shift || button >= 2) window.scroll(step, 0);
      else window.scroll(0, step);
      return;
    }
    const { face } = this.#placement;
    if (action === 'press') this.message = '';
    if (action === 'press' && y === face.y && x >= face.x && x < face.x + FACE_WIDTH) player.newGame();
    else if (action === 'press' && this.#session.paused) player.togglePause();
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
    const send = (kind: PointerKind): void => this.#host.player.input({ kind, x, y });
    const wasOver = this.#session.game.over;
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
    if (!wasOver) this.#showFatalCell();
  }
}
