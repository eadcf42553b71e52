import { isClue } from '../engine/cell.js';
import { deal } from '../engine/deal.js';
import type { Game, MoveKind } from '../engine/game.js';
import { createRandom } from '../engine/random.js';
import { type Effect, Playback } from '../replay/playback.js';
import type { Input, Move, Recording } from '../replay/recording.js';
import type { Platform } from './platform.js';

/** One game being played live: it stamps each input, adds it to the recording and plays it. */
export class Session {
  readonly recording: Recording;
  readonly playback: Playback;
  readonly game: Game;
  /** Whether the whole board is shown, after a loss. */
  revealed = false;

  readonly #platform: Platform;
  /** The platform's time at the recording's zero, or null during a pause. */
  #zero: number | null;

  constructor(recording: Recording, platform: Platform, seed = platform.entropy()) {
    this.recording = recording;
    this.#platform = platform;
    this.playback = new Playback(recording, (start) => {
      recording.layout = deal(recording, start, createRandom(seed));
      recording.start = start;
      return recording.layout;
    });
    this.game = this.playback.game;
    this.#zero = platform.now() - this.playback.time;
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
    return this.revealed ? this.game.revealed(cell) : this.game.looks[cell];
  }

  /** Null where the input was ignored, and so not recorded. */
  input(input: Input): Effect | null {
    const { game, playback, recording } = this;
    const ready = game.status === 'ready';
    const touchesBoard = 'x' in input || 'cell' in input;
    if (game.over || (this.paused && (touchesBoard || input.kind === 'pause'))) return null;
    // Until the game begins there is no clock to stop, and a hovering pointer is not part of it.
    if (ready && (input.kind === 'pause' || (input.kind === 'mv' && !playback.mouse.held))) return null;

    const event = { ...input, time: this.#now() };
    const effect = playback.apply(event);
    recording.events.push(event);
    if (ready && game.status !== 'ready') {
      recording.date = this.#platform.date();
      // The time that dealing took is not the player's.
      this.#zero = this.#platform.now() - event.time;
    }
    if (input.kind === 'pause') this.#zero = null;
    if (game.over) this.resume();
    return effect;
  }

  resume(): void {
    this.#zero ??= this.#platform.now() - this.playback.time;
  }

  #now(): number {
    const { time } = this.playback;
    return this.#zero === null ? time : Math.max(time, Math.floor(this.#platform.now() - this.#zero));
  }
}
