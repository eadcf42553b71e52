/** A board that is played: it passes input to a `Playback`, shows the mines left and the result, and reports both. */

import type { BoardView } from '../board/board.js';
import type { BoardConfig } from '../board/config.js';
import { rowAndColumn } from '../engine/board.js';
import { COVERED, canOpen, START } from '../engine/cell.js';
import type { OpenedBoard } from '../formats/opened.js';
import { ELEMENT_MESSAGES } from '../i18n/catalogues/element.js';
import type { Language } from '../i18n/language.js';
import { describeMove } from '../i18n/sentences/board.js';
import { DEFAULT_KEYS } from '../play/settings/keys.js';
import { type EventEffect, Playback } from '../replay/playback.js';
import type { GameInput, Move } from '../replay/recording.js';
import { moveAt } from '../replay/tap.js';
import { create, createButton, setText } from './dom.js';
import type { MoveDetail, ResultDetail } from './types.js';
import type { View } from './view.js';

function newGame({ board, layout, start, mode = 'classic', rules = {} }: OpenedBoard): Playback {
  const controls = { questionMarks: false, chording: 'left' } as const;
  return new Playback({
    id: '',
    date: 0,
    origin: 'shared',
    board,
    layout,
    start,
    mode,
    rules,
    ...controls,
    events: [],
  });
}

export class GameView implements View {
  readonly panel: HTMLElement;
  readonly leastCellSize = matchMedia('(pointer: coarse)').matches ? 24 : 16;

  readonly #host: HTMLElement;
  readonly #content: OpenedBoard;
  readonly #minesLeft = create('span', { className: 'count' });
  readonly #open = createButton(() => this.#setTapFlags(false));
  readonly #flag = createButton(() => this.#setTapFlags(true));
  readonly #tapSwitch = create('div', { className: 'switch', role: 'group' }, this.#open, this.#flag);
  readonly #restart = createButton(() => this.#startAgain());
  readonly #result = create('p', { role: 'status' });
  readonly #announcement = create('p', { className: 'visually-hidden', role: 'status' });
  #playback: Playback;
  #board: BoardView | null = null;
  #language: Language = 'en';
  #tapFlags = false;
  #moves = 0;

  constructor(host: HTMLElement, content: OpenedBoard) {
    this.#host = host;
    this.#content = content;
    this.#playback = newGame(content);
    const bar = create('div', { className: 'bar' }, this.#minesLeft, this.#tapSwitch, this.#restart);
    this.panel = create('div', { className: 'panel' }, bar, this.#result, this.#announcement);
  }

  config(): ReturnType<View['config']> {
    const { game, mouse } = this.#playback;
    const { board, start } = this.#content;
    return {
      size: board,
      lookOf: (cell) =>
        cell === start && game.status === 'ready' && game.looks[cell] === COVERED ? START : game.looks[cell],
      keys: DEFAULT_KEYS,
      ...this.#moveState(),
      onMouse: (input) => {
        for (const one of this.#tapFlags ? mouse.flagging(input) : [input]) this.#input(one);
      },
      onMove: (move) => this.#input(move.kind === 'open' ? moveAt(game, move.cell) : move),
      onTap: (cell) => this.#input(moveAt(game, cell, this.#tapFlags ? 'mark' : 'open')),
      // A hold acts when the finger lifts, as a finger that rests and then scrolls the page must leave no flag.
      onHold: (cell) => this.#input(moveAt(game, cell, this.#tapFlags ? 'open' : 'mark')),
      onTouch: (cell) =>
        this.#board?.set({ pressed: cell !== null && canOpen(game.looks[cell]) ? [cell] : [] }),
    };
  }

  attach(board: BoardView, signal: AbortSignal): void {
    this.#board = board;
    signal.addEventListener('abort', () => {
      this.#board = null;
      this.#playback.mouse.letGo();
    });
    this.#showStart();
  }

  update(language: Language): void {
    if (language !== this.#language) setText(this.#announcement, '');
    this.#language = language;
    const t = ELEMENT_MESSAGES[language];
    const { game, duration } = this.#playback;
    this.#board?.set({ description: t.keyGuide(t.spaceKey, 'F') });
    setText(this.#minesLeft, t.minesLeftNow(game.minesLeft));
    setText(this.#open, t.open);
    setText(this.#flag, t.flag);
    setText(this.#restart, t.restart);
    this.#tapSwitch.ariaLabel = t.tapAction;
    this.#open.ariaPressed = String(!this.#tapFlags);
    this.#flag.ariaPressed = String(this.#tapFlags);
    const lines = {
      ready: this.#content.start === null ? '' : t.startTip,
      playing: '',
      won: `${t.results.won} ${t.time(duration)}`,
      lost: t.results.lost,
    };
    this.#result.className = `result ${game.status}`;
    setText(this.#result, lines[game.status]);
  }

  #moveState(): Partial<BoardConfig> {
    const { game, mouse } = this.#playback;
    return { pressed: mouse.pressed(), fatal: game.exploded[0], panOnly: game.over };
  }

  #showStart(): void {
    const { start } = this.#content;
    if (start === null || this.#playback.game.status !== 'ready') return;
    this.#board?.moveCursor(start);
    this.#board?.reveal([start]);
  }

  #setTapFlags(tapFlags: boolean): void {
    this.#tapFlags = tapFlags;
    this.update(this.#language);
  }

  #startAgain(): void {
    this.#playback = newGame(this.#content);
    this.#moves = 0;
    this.#board?.set(this.config());
    this.#showStart();
    this.#setTapFlags(false);
    this.#announce(ELEMENT_MESSAGES[this.#language].newGame);
  }

  /** The same words twice in a row would not be read out again, so a repeat gets a space added. */
  #announce(words: string): void {
    this.#announcement.textContent = words === this.#announcement.textContent ? `${words}\u00a0` : words;
  }

  #input(input: GameInput): void {
    const board = this.#board;
    if (!board) return;
    const { game } = this.#playback;
    const effect = this.#playback.apply({ ...input, time: Math.floor(performance.now()) });
    board.set(this.#moveState());
    if (!effect.move) return;
    this.#announce(game.over ? '' : describeMove(game, effect, ELEMENT_MESSAGES[this.#language]));
    if (effect.changed.length === 0) return;
    this.#moves++;
    this.#draw(board, effect);
    this.update(this.#language);
    this.#report(effect.move);
  }

  #draw(board: BoardView, { changed }: EventEffect): void {
    const { status, exploded } = this.#playback.game;
    const { start } = this.#content;
    const animates = !matchMedia('(prefers-reduced-motion: reduce)').matches;
    board.redraw(changed, { ripple: animates && status === 'playing' });
    // The first open takes the ring off the start, even if it is made elsewhere.
    if (start !== null) board.redraw([start]);
    board.reveal(exploded.slice(0, 1));
    if (animates && status === 'lost') board.explode(exploded[0]);
    if (animates && status === 'won') board.celebrate();
  }

  /** Both details are read before either is sent, as a listener may restart the game. */
  #report({ kind, cell }: Move): void {
    const { game, duration: time } = this.#playback;
    const { status, minesLeft, board } = game;
    const moves = this.#moves;
    const { row, column } = rowAndColumn(cell, board.width);
    const send = (type: string, detail: MoveDetail | ResultDetail): boolean =>
      this.#host.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
    send('demine-move', { kind, cell, row, column, minesLeft, status });
    if (status === 'won' || status === 'lost') send('demine-result', { status, time, moves });
  }
}
