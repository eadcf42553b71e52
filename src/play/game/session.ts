/** One game being played live. It stamps each input with the time, adds it to the recording and plays it. */

import { type Signal, signal } from '@preact/signals-core';
import { COVERED, isClue, SEEN_MINE, START } from '../../engine/cell.js';
import type { GameState, MoveKind, Status } from '../../engine/game.js';
import type { Layout } from '../../engine/layout.js';
import type { Grade } from '../../engine/rules.js';
import { type EventEffect, Playback } from '../../replay/playback.js';
import {
  type GameEvent,
  type GameInput,
  MAX_EVENTS,
  type Move,
  type Recording,
} from '../../replay/recording.js';
import { moveAt } from '../../replay/tap.js';
import { isTooLate } from '../history/daily.js';
import type { UnrankedReason } from '../history/unranked.js';
import { unrankedReasons } from '../history/unranked.js';
import type { DealRequest } from '../platform.js';
import { lookWithMinesHidden } from './hidden-mines.js';
import type { GameServices } from './services.js';

export interface DealtLayout {
  readonly layout: Layout;
  readonly grade?: Grade;
  readonly origin?: 'server';
}

/** What screens show of a game, apart from its cells and its clock. The engine has no signals, so they read this. */
export interface SessionState {
  readonly status: Status;
  readonly over: boolean;
  readonly paused: boolean;
  readonly minesLeft: number;
  readonly wasUndone: boolean;
  /** Undo is offered after a fatal move, and from then on in that game. */
  readonly canUndo: boolean;
  readonly unranked: readonly UnrankedReason[];
  /** The mistakes that a training game has stopped. */
  readonly mistakes: number;
  /** The day whose daily board the game counts for, if any. */
  readonly day?: number;
}

export class Session {
  readonly recording: Recording;
  readonly playback: Playback;
  readonly game: GameState;
  /** The moves of a training game that wait for the coach to check them, in order. */
  readonly heldMoves = signal<readonly Move[]>([]);

  readonly #services: GameServices;
  readonly #seed: string;
  /** The platform's time at the recording's time zero, or null during a pause. */
  #timeZero: number | null;
  /** A first open that waits for its layout. Its event joins the recording only together with the layout. */
  #firstOpen: { start: number; event?: GameEvent } | null = null;
  #looksBeforeLoss: Uint8Array | null = null;
  #unranked: readonly UnrankedReason[];
  readonly #state: Signal<SessionState>;
  readonly #aiming = signal(false);
  readonly #revealed = signal(false);
  readonly #rewound = signal(false);

  /** `seed` decides the layout, if the recording has none yet. */
  constructor(recording: Recording, services: GameServices, seed = services.platform.entropy()) {
    this.recording = recording;
    this.#services = services;
    this.#seed = seed;
    this.playback = new Playback(recording, (start) => {
      this.#firstOpen = { start };
      return null;
    });
    this.game = this.playback.game;
    this.#timeZero = services.platform.now() - this.playback.time;
    this.#unranked = unrankedReasons(recording, this.playback);
    if (!this.game.over) this.#dropDayIfLate();
    this.#state = signal(this.#readState());
  }

  get state(): SessionState {
    return this.#state.value;
  }

  /** Whether a mouse button is held to open or chord. It changes at every click, so it is kept out of `state`. */
  get aiming(): boolean {
    return this.#aiming.value;
  }

  /** Whether the whole board is shown with its clues, after a loss. */
  get revealed(): boolean {
    return this.#revealed.value;
  }

  /** Whether a lost game shows no mine but one that was hit: by the player's choice, or because its contest goes on. */
  get hidesMines(): boolean {
    if (this.recording.contest) return this.game.status === 'lost';
    return this.#services.settings.value.hideMines && this.game.exploded.length > 0 && !this.revealed;
  }

  /** Whether a lost game is shown as it was before the fatal move, as it is while the coach explains that move. */
  get rewound(): boolean {
    return this.#rewound.value;
  }

  /** The layout that the first open is waiting for, or null if it is not waiting. */
  get dealRequest(): DealRequest | null {
    if (!this.#firstOpen) return null;
    const { board, mode, rules, threeBVRange, logic = 'any' } = this.recording;
    return { board, mode, rules, threeBVRange, logic, start: this.#firstOpen.start, seed: this.#seed };
  }

  /** The game time so far, in milliseconds. */
  get time(): number {
    const { startTime, duration } = this.playback;
    return startTime === null || this.game.over ? duration : this.#now() - startTime;
  }

  /** The safe cell that a known layout was dealt for. It is marked on the board until the game begins. */
  get safeStart(): number | null {
    return this.state.status === 'ready' ? this.recording.start : null;
  }

  /** Whether this is a daily board that was never touched, and whose day has passed since it was set up. */
  get isStaleDaily(): boolean {
    const now = this.#services.platform.date();
    return this.game.status === 'ready' && isTooLate(this.recording, now, now);
  }

  /** The move that one key or tap on a cell makes. */
  moveAt(cell: number, kind?: MoveKind): Move {
    return moveAt(this.game, cell, kind);
  }

  /** Whether a mark on this cell can be taken off without a trace. Under some house rules it opens cells, or wins. */
  isMarkReversible(cell: number): boolean {
    const { cascade, lastFlag, flagWin } = this.recording.rules;
    const mayBeLastFlag = Math.abs(this.game.minesLeft) <= 1;
    return !isClue(this.game.looks[cell]) && !cascade && !((lastFlag || flagWin) && mayBeLastFlag);
  }

  /** The move that an input would make, if it must be held: it opens a cell of a training game, or others wait before it. */
  moveToHold(input: GameInput): Move | null {
    const { game, recording, playback } = this;
    if (!recording.training || !this.#accepts(input)) return null;
    const move = 'x' in input ? playback.mouse.peek(input, this.#now()) : 'cell' in input && input;
    if (!move) return null;
    // The first open is a guess only on a board that marks a safe start.
    if (game.status === 'ready' && (recording.start ?? move.cell) === move.cell) return null;
    return this.heldMoves.peek().length > 0 || game.cellsOpenedBy(move.kind, move.cell).length > 0
      ? move
      : null;
  }

  /** What the player sees in a cell. */
  look(cell: number): number {
    const look = this.game.over ? this.#lookAfterEnd(cell) : this.game.looks[cell];
    if (look !== COVERED) return look;
    if (cell === this.recording.start && this.game.status === 'ready') return START;
    return this.game.minesSeen.has(cell) ? SEEN_MINE : COVERED;
  }

  toggleReveal(): void {
    this.#revealed.value = this.game.status === 'lost' && !this.#revealed.peek();
  }

  setRewound(rewound: boolean): void {
    this.#rewound.value = rewound;
  }

  /** Returns null if the input was ignored, and so not recorded. Front ends call `GameController.input`, which saves. */
  input(input: GameInput): EventEffect | null {
    if (!this.#accepts(input)) return null;
    const event = { ...input, time: this.#now() };
    const effect = this.playback.apply(event);
    if (this.#firstOpen) this.#firstOpen.event = event;
    else this.#record(event);
    this.#publishState();
    return effect;
  }

  /** Makes the first open, now that its layout has been dealt. */
  begin(dealt: DealtLayout): EventEffect | null {
    const { start, event } = this.#firstOpen ?? {};
    if (start === undefined || !event) return null;
    this.#firstOpen = null;
    Object.assign(this.recording, dealt, { start });
    const effect = this.playback.begin(start);
    this.#record(event);
    this.#publishState();
    return effect;
  }

  /** Sets the clock of a running game to this game time, or to that of its last event if that is later. */
  setTime(time: number): void {
    this.#timeZero = this.#services.platform.now() - (this.playback.startTime ?? 0) - time;
  }

  /** Question marks and chording apply to a running game at once. These inputs bring it in line with the settings. */
  controlChanges(): GameInput[] {
    const { questionMarks, chording } = this.#services.settings.value;
    const changes: GameInput[] = this.game.questionMarks === questionMarks ? [] : [{ kind: 'mt' }];
    return this.playback.mouse.chording === chording ? changes : [...changes, { kind: 'chording', chording }];
  }

  unpause(): void {
    this.#timeZero ??= this.#services.platform.now() - this.playback.time;
    this.#publishState();
  }

  #accepts(input: GameInput): boolean {
    const { kind } = input;
    if (this.game.over || this.#firstOpen) return false;
    const touchesBoard = 'x' in input || 'cell' in input || kind === 'undo' || kind === 'unflag-all';
    if (this.#timeZero === null && (touchesBoard || kind === 'pause')) return false;
    // Until the game begins there is no clock to stop, and a hovering pointer is not worth recording.
    const hovers = kind === 'mv' && !this.playback.mouse.held;
    if (this.game.status === 'ready' && (kind === 'pause' || hovers)) return false;
    // A recording past the limit could not be read back. Pointer moves stop at three quarters of it, and the last
    // event is reserved, so that the game can always be given up.
    const room = MAX_EVENTS - this.recording.events.length;
    if (kind === 'mv') return room > MAX_EVENTS / 4;
    return room > (kind === 'give-up' ? 0 : 1);
  }

  /** Adds an event that has just been played, before its effect on the state is published. */
  #record(event: GameEvent): void {
    this.recording.events.push(event);
    const beginsGame = this.#state.peek().status === 'ready' && this.game.status !== 'ready';
    if (beginsGame) {
      this.recording.date = this.#services.platform.date();
      // The clock starts when the board appears, so the time that dealing took does not count.
      this.#timeZero = this.#services.platform.now() - event.time;
    }
    this.#dropDayIfLate();
    if (event.kind === 'pause') this.#timeZero = null;
    // A move or the pointer never makes a game unranked, and they are most of the events.
    if (!('x' in event || 'cell' in event)) {
      const unranked = unrankedReasons(this.recording, this.playback);
      if (unranked.length > this.#unranked.length) this.#unranked = unranked;
    }
    // A game can be given up during a pause, and its board must then be shown.
    if (this.game.over) this.unpause();
  }

  /** An earlier day's board can still be played, but it must not mend a broken streak. */
  #dropDayIfLate(): void {
    const { recording } = this;
    if (recording.day === undefined) return;
    if (isTooLate(recording, recording.date, this.#services.platform.date())) recording.day = undefined;
  }

  #lookAfterEnd(cell: number): number {
    const { game } = this;
    const before = (): number => {
      this.#looksBeforeLoss ??= game.looksBefore();
      return this.#looksBeforeLoss[cell];
    };
    if (this.rewound) return before();
    if (this.revealed) return game.revealedLook(cell);
    const look = game.looks[cell];
    return this.hidesMines ? lookWithMinesHidden(look, before) : look;
  }

  #readState(): SessionState {
    const { game, playback } = this;
    const { status, over, minesLeft } = game;
    const { wasUndone, mistakes } = playback;
    const paused = this.#timeZero === null;
    const canUndo = game.canUndo && (over || wasUndone) && !paused;
    const unranked = this.#unranked;
    return {
      status,
      over,
      paused,
      minesLeft,
      wasUndone,
      canUndo,
      unranked,
      mistakes,
      day: this.recording.day,
    };
  }

  /** Most inputs are pointer moves that change none of the state, and those must cause no redraw. */
  #publishState(): void {
    this.#aiming.value = this.playback.mouse.aiming;
    const [state, previous] = [this.#readState(), this.#state.peek()];
    const fields = Object.keys(state) as (keyof SessionState)[];
    if (fields.some((field) => state[field] !== previous[field])) this.#state.value = state;
  }

  /** The time on the recording's clock, which stands still during a pause. */
  #now(): number {
    const { time } = this.playback;
    if (this.#timeZero === null) return time;
    return Math.max(time, Math.floor(this.#services.platform.now() - this.#timeZero));
  }
}
