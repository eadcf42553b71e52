/** Plays a game on the full screen: it keeps the cursor and the viewport, and turns keys and the mouse into input. */
import { COVERED } from '../../../engine/cell.js';
import { nextUnfinishedClue } from '../../../engine/unfinished-clue.js';
import type { TerminalMessages } from '../../../i18n/catalogues/terminal.js';
import type { PlayedGame } from '../../../play/game/controller.js';
import type { Session } from '../../../play/game/session.js';
import { centreOf } from '../../../replay/mouse.js';
import { CELL_UNITS, type Move, type PointerKind } from '../../../replay/recording.js';
import { describeObstacle } from '../../game/phrases.js';
import { directionOf, jumpOf, moveKindOf } from '../keys.js';
import type { MouseInput } from '../tty/input.js';
import type { BoardPlacement } from './drawing.js';
import { BoardViewport } from './viewport.js';

/** The recording's events for the left, middle and right buttons. */
const PRESSES: PointerKind[] = ['lc', 'mc', 'rc'];
const RELEASES: PointerKind[] = ['lr', 'mr', 'rr'];

const SCROLL_CELLS = 3;

export class BoardControls {
  readonly #played: PlayedGame;
  #viewport: BoardViewport;
  /** The game and the move that the cursor last followed. */
  #session: Session | undefined;
  #lastMove: Move | null = null;
  readonly #heldButtons = new Set<number>();

  constructor(played: PlayedGame) {
    this.#played = played;
    this.#viewport = new BoardViewport(played.session.game.board);
  }

  get viewport(): BoardViewport {
    return this.#viewport;
  }

  /** Moves the cursor to a new game's safe start, to the last move, or to a mine that exploded. True if the game is new. */
  followGame(): boolean {
    const { session } = this.#played;
    const { game, playback, safeStart } = session;
    const isNew = session !== this.#session;
    if (isNew) {
      const { columns, rows } = this.#viewport;
      if (columns.length !== game.board.width || rows.length !== game.board.height)
        this.#viewport = new BoardViewport(game.board);
      if (safeStart !== null) this.#viewport.moveCursorTo(safeStart);
    } else if (playback.lastMove && playback.lastMove !== this.#lastMove)
      this.#viewport.moveCursorTo(game.exploded[0] ?? playback.lastMove.cell);
    this.#session = session;
    this.#lastMove = playback.lastMove;
    return isNew;
  }

  /** Returns what each cell shows now. A hidden board is all covered, and the cells under a held button look pressed. */
  looks(): (cell: number) => number {
    const { hidden, session } = this.#played;
    if (hidden) return () => COVERED;
    const pressed = session.playback.mouse.pressed();
    return (cell) => (pressed.includes(cell) ? 0 : session.look(cell));
  }

  /** The move that a key makes at the cursor, if any. */
  moveFor(key: string): Move | null {
    const cell = this.#viewport.cursor;
    const kind = moveKindOf(key);
    if (kind === 'open') return this.#played.session.moveAt(cell);
    return kind ? { kind, cell } : null;
  }

  /** Returns why the move changed nothing, or an empty string. */
  makeMove(move: Move, t: TerminalMessages): string {
    const obstacle = describeObstacle(this.#played.session, move, t);
    this.#played.input(move);
    return obstacle ?? '';
  }

  /** Returns why a jump found nowhere to go, or an empty string. */
  moveCursor(key: string, t: TerminalMessages): string {
    const viewport = this.#viewport;
    const direction = directionOf(key);
    const jump = jumpOf(key);
    if (jump) return this.#jumpToClue(jump, t);
    if (direction) viewport.step(direction.across, direction.down);
    else if (key === 'home') viewport.step(-viewport.columns.count, 0);
    else if (key === 'end') viewport.step(viewport.columns.count, 0);
    else if (key === 'pageup') viewport.step(0, -viewport.rows.count);
    else if (key === 'pagedown') viewport.step(0, viewport.rows.count);
    return '';
  }

  /** `corner` is where the board was last drawn. */
  handleMouse(input: MouseInput, corner: BoardPlacement): void {
    const { action, button, shift } = input;
    if (action === 'scroll') {
      const axis = shift || button >= 2 ? this.#viewport.columns : this.#viewport.rows;
      axis.scrollTo(axis.first + (button % 2 ? SCROLL_CELLS : -SCROLL_CELLS));
    } else this.#sendPointer(input, corner);
  }

  #jumpToClue(by: 1 | -1, t: TerminalMessages): string {
    const { game } = this.#played.session;
    // During a pause, the cursor's row and column would tell of a board that is hidden.
    if (this.#played.hidden || game.over) return '';
    const { cursor } = this.#viewport;
    const clue = nextUnfinishedClue(game, cursor, by);
    if (clue === null) return game.status === 'ready' ? t.notBegun : t.noUnfinishedClue;
    if (clue === cursor) return t.onlyUnfinishedClue;
    this.#viewport.moveCursorTo(clue);
    this.#viewport.reveal([clue]);
    return '';
  }

  /** Presses and releases go into the recording as they are, where the same mouse rules apply as in a browser. */
  #sendPointer({ action, button, shift, ...at }: MouseInput, corner: BoardPlacement): void {
    const { columns, rows } = this.#viewport;
    const cell = this.#viewport.cellAt((at.x - corner.x) >> 1, at.y - corner.y);
    if (cell !== null) this.#viewport.moveCursorTo(cell);
    // A pointer that is off the board is recorded just beyond its bottom right corner.
    const offBoard = { x: columns.length * CELL_UNITS, y: rows.length * CELL_UNITS };
    const point = cell === null ? offBoard : centreOf(this.#played.session.game.board, cell);
    const send = (kind: PointerKind): void => this.#played.input({ kind, ...point });

    if (action === 'move') send('mv');
    else if (action === 'press' && PRESSES[button]) {
      this.#heldButtons.add(button);
      send(shift && button === 0 ? 'sc' : PRESSES[button]);
    } else {
      for (const released of RELEASES[button] ? [button] : [...this.#heldButtons])
        if (this.#heldButtons.delete(released)) send(RELEASES[released]);
    }
  }
}
