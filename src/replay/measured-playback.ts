/** A playback that measures the clicks, solved 3BV, path and ratios as it goes. docs/replays.md defines each. */
import { FLAG, isClue } from '../engine/cell.js';
import { type Layout, solutionOf } from '../engine/layout.js';
import { NO_TARGET, type Targets, targetsOf } from '../engine/three-bv.js';
import { centreOf, isOnBoard } from './mouse.js';
import { type EventEffect, Playback } from './playback.js';
import { ratio, rqpOf, stnbOf } from './ratings.js';
import type { DealtRecording, GameEvent } from './recording.js';

/** A ratio is null where its divisor is 0. */
export interface GameFigures {
  /** Milliseconds, from the first open. */
  readonly time: number;
  readonly threeBV: number;
  readonly solved: number;
  readonly leftClicks: number;
  readonly rightClicks: number;
  readonly doubleClicks: number;
  readonly clicks: number;
  readonly effectiveClicks: number;
  /** The flags that the player placed, without those that a win adds. */
  readonly flags: number;
  /** How far the pointer travelled, in sixteenths of a cell. */
  readonly path: number;
  /** 3BV/s. */
  readonly speed: number | null;
  readonly ioe: number | null;
  readonly correctness: number | null;
  readonly throughput: number | null;
  readonly rqp: number | null;
  /** Also null on a board that has no constant. */
  readonly stnb: number | null;
}

export class MeasuredPlayback extends Playback {
  readonly #layout: Layout;
  readonly #targets: Targets;
  /** For each 3BV target, how many of its cells are still covered. */
  readonly #covered: Int32Array;
  /** 1 for a safe cell that is open, and for a mine that has ever been flagged. */
  readonly #counted: Uint8Array;
  #solved = 0;
  #effective = 0;
  #flags = 0;
  #path = 0;
  /** The pointer's last place on the board since the first open. */
  #x = Number.NaN;
  #y = Number.NaN;

  constructor(recording: DealtRecording) {
    super({ ...recording, events: [] });
    this.#layout = recording.layout;
    this.#targets = targetsOf(this.game.grid, solutionOf(this.game.grid, recording.layout));
    this.#covered = new Int32Array(this.#targets.sizes);
    this.#counted = new Uint8Array(recording.layout.length);
    const { events } = recording;
    for (let at = 0; at < events.length; at++) {
      // Most events are movements. The game needs only the last of a run of them, so the others just extend the path.
      const isMidMovement =
        events[at].kind === 'mv' && at + 1 < events.length && events[at + 1].kind === 'mv';
      if (isMidMovement) this.#extendPath(events[at]);
      else this.apply(events[at]);
    }
  }

  override apply(event: GameEvent): EventEffect {
    const effect = super.apply(event);
    if (effect.changed.length > 0) this.#count(effect);
    this.#extendPath(event);
    return effect;
  }

  /** The solved 3BV. */
  get solved(): number {
    return this.#solved;
  }

  /** The figures for the events applied so far. */
  figures(): GameFigures {
    const { left, right, double } = this.clicks;
    const clicks = this.clickCount;
    const [threeBV, solved, effective] = [this.#targets.sizes.length, this.#solved, this.#effective];
    // The clock in another program's replay can step backwards.
    const time = Math.max(0, this.duration);
    const seconds = time / 1000;
    const progress = { time, threeBV, solved };
    return {
      time,
      threeBV,
      solved,
      leftClicks: left,
      rightClicks: right,
      doubleClicks: double,
      clicks,
      effectiveClicks: effective,
      flags: this.#flags,
      path: this.#path,
      speed: ratio(solved, seconds),
      ioe: ratio(solved, clicks),
      correctness: ratio(effective, clicks),
      throughput: ratio(solved, effective),
      rqp: rqpOf(progress),
      stnb: stnbOf(this.game.board, progress),
    };
  }

  #count({ move, changed, quickFlags }: EventEffect): void {
    const { game } = this;
    let opened = false;
    for (const cell of changed) {
      const open = isClue(game.looks[cell]) ? 1 : 0;
      if (this.#layout[cell] || open === this.#counted[cell]) continue;
      this.#counted[cell] = open;
      opened ||= open === 1;
      const target = this.#targets.targetOf[cell];
      if (target === NO_TARGET) continue;
      if (this.#covered[target] === 0) this.#solved--;
      this.#covered[target] += open ? -1 : 1;
      if (this.#covered[target] === 0) this.#solved++;
    }
    // A click is effective if it first flags a mine, opens a safe cell, or is a chord that changes anything.
    const marked = move?.kind === 'mark' ? (quickFlags ?? [move.cell]) : [];
    if (move && (this.#countNewFlags(marked) || opened || move.kind === 'chord')) this.#effective++;

    // A win flags every mine, so its flags are not counted. Under some house rules the winning move is itself a mark.
    if (game.status !== 'won') this.#flags = game.board.mines - game.minesLeft;
    else for (const cell of marked) this.#flags += game.looks[cell] === FLAG ? 1 : -1;
  }

  #countNewFlags(marked: readonly number[]): boolean {
    const mines = marked.filter((cell) => this.#layout[cell] && !this.#counted[cell]);
    for (const cell of mines) this.#counted[cell] = 1;
    return mines.length > 0;
  }

  /** Extends the path to the event's place. A move by touch or by key is at the centre of its cell. */
  #extendPath(event: GameEvent): void {
    if (this.startTime === null) return;
    const { board } = this.game;
    if ('x' in event) {
      if (isOnBoard(board, event.x, event.y)) this.#extendPathTo(event.x, event.y);
    } else if ('cell' in event) {
      const { x, y } = centreOf(board, event.cell);
      this.#extendPathTo(x, y);
    }
  }

  #extendPathTo(x: number, y: number): void {
    const across = x - this.#x;
    const down = y - this.#y;
    if (!Number.isNaN(across)) this.#path += Math.sqrt(across * across + down * down);
    this.#x = x;
    this.#y = y;
  }
}
