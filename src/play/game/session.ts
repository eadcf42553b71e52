import { COVERED, FLAG, isClue, MINE, QUESTION, SEEN_MINE, START, WRONG_FLAG } from '../../engine/cell.js';
import { deal } from '../../engine/deal.js';
import type { GameState, MoveKind } from '../../engine/game.js';
import type { Layout } from '../../engine/layout.js';
import { createRandom } from '../../engine/random.js';
import type { Grade } from '../../engine/rules.js';
import { type EventEffect, Playback } from '../../replay/playback.js';
import {
  type GameEvent,
  type GameInput,
  MAX_EVENTS,
  type Move,
  type Recording,
} from '../../replay/recording.js';
import type { DealRequest, Platform } from '../platform.js';

export interface Dealt {
  readonly layout: Layout;
  readonly grade?: Grade;
  readonly origin?: 'server';
}

/** One game being played live: it stamps each input, adds it to the recording and plays it. */
export class Session {
  readonly recording: Recording;
  readonly playback: Playback;
  readonly game: GameState;
  /** Whether the whole board is shown, after a loss. */
  revealed = false;
  /** Whether a first open has to wait for its layout in any mode, and not only in no-guess. */
  waitsForDeal = (): boolean => false;
  /** Whether a fatal move shows only the mine that exploded, so that the game can go on from before it. */
  hidesMines = false;
  /** Shown in place of the lost game, while the coach speaks of an earlier moment. */
  earlierLooks: Uint8Array | null = null;

  readonly #platform: Platform;
  /** The platform's time at the recording's zero, or null during a pause. */
  #zero: number | null;
  readonly #seed: string;
  #beforeLoss: Uint8Array | null = null;
  /** A first open that waits for its layout. Its event joins the recording only with the layout. */
  #waiting: { start: number; event?: GameEvent } | null = null;

  constructor(recording: Recording, platform: Platform, seed = platform.entropy()) {
    this.recording = recording;
    this.#platform = platform;
    this.#seed = seed;
    this.playback = new Playback(recording, (start) => {
      if (recording.mode === 'no-guess' || this.waitsForDeal()) {
        this.#waiting = { start };
        return null;
      }
      recording.layout = deal(recording, start, createRandom(seed));
      recording.start = start;
      return recording.layout;
    });
    this.game = this.playback.game;
    this.#zero = platform.now() - this.playback.time;
  }

  /** The layout that the game is waiting for, if it is. */
  get request(): DealRequest | null {
    const { board, logic = 'any' } = this.recording;
    return this.#waiting && { board, start: this.#waiting.start, logic, seed: this.#seed };
  }

  get paused(): boolean {
    return this.#zero === null;
  }

  /** The game time so far, in milliseconds. */
  get time(): number {
    const { startTime, duration } = this.playback;
    return startTime === null || this.game.over ? duration : this.#now() - startTime;
  }

  /** The cell that a known layout was dealt for, to be marked until the game begins. */
  get safeStart(): number | null {
    return this.game.status === 'ready' ? this.recording.start : null;
  }

  /** What one key or tap on a cell means: on a clue it chords. */
  moveAt(cell: number, kind: MoveKind = 'open'): Move {
    return { kind: isClue(this.game.looks[cell]) ? 'chord' : kind, cell };
  }

  look(cell: number): number {
    const { game } = this;
    if (this.revealed && !this.earlierLooks) return game.revealedLook(cell);
    let look = (this.earlierLooks ?? game.looks)[cell];
    if (look >= MINE && this.hidesMines && game.exploded.length > 0) {
      // A question mark that vanished would give its mine away.
      this.#beforeLoss ??= game.looksBefore();
      look = look === WRONG_FLAG ? FLAG : this.#beforeLoss[cell] === QUESTION ? QUESTION : COVERED;
    }
    if (look !== COVERED) return look;
    return cell === this.safeStart ? START : game.minesSeen.has(cell) ? SEEN_MINE : COVERED;
  }

  /** Null where the input was ignored, and so not recorded. */
  input(input: GameInput): EventEffect | null {
    const { game, playback } = this;
    const ready = game.status === 'ready';
    const touchesBoard =
      'x' in input || 'cell' in input || input.kind === 'undo' || input.kind === 'unflag-all';
    if (game.over || this.request || (this.paused && (touchesBoard || input.kind === 'pause'))) return null;
    // Until the game begins there is no clock to stop, and a hovering pointer is not part of it.
    if (ready && (input.kind === 'pause' || (input.kind === 'mv' && !playback.mouse.held))) return null;
    // A recording past the limit could not be read back. Pointer moves stop at three quarters of it, and the last
    // event is reserved, so that the game can always be given up.
    const room = MAX_EVENTS - this.recording.events.length;
    if (room <= (input.kind === 'mv' ? MAX_EVENTS / 4 : input.kind === 'give-up' ? 0 : 1)) return null;

    const event = { ...input, time: this.#now() };
    const effect = playback.apply(event);
    if (this.#waiting) this.#waiting.event = event;
    else this.#record(event, ready);
    return effect;
  }

  /** Goes on with the layout that was asked for. */
  begin(dealt: Dealt): EventEffect | null {
    const { start, event } = this.#waiting ?? {};
    if (start === undefined || !event) return null;
    this.#waiting = null;
    Object.assign(this.recording, dealt, { start });
    const effect = this.playback.begin(start);
    this.#record(event, true);
    return effect;
  }

  resume(): void {
    this.#zero ??= this.#platform.now() - this.playback.time;
  }

  #record(event: GameEvent, wasReady: boolean): void {
    this.recording.events.push(event);
    if (wasReady && this.game.status !== 'ready') {
      this.recording.date = this.#platform.date();
      // The clock starts when the board appears: the time that dealing took is not the player's.
      this.#zero = this.#platform.now() - event.time;
    }
    if (event.kind === 'pause') this.#zero = null;
    if (this.game.over) this.resume();
  }

  #now(): number {
    const { time } = this.playback;
    return this.#zero === null ? time : Math.max(time, Math.floor(this.#platform.now() - this.#zero));
  }
}
