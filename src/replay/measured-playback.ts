/** The figures by which competitive players compare boards and games. docs/replays.md defines each. */
import { type Board, type Level, levelOf } from '../engine/board.js';
import { FLAG, isClue } from '../engine/cell.js';
import { Grid } from '../engine/grid.js';
import { type Layout, solutionOf } from '../engine/layout.js';
import { isOnBoard } from './mouse.js';
import { type EventEffect, NO_EFFECT, Playback } from './playback.js';
import { CELL_UNITS, type DealtRecording, type GameEvent, type Move } from './recording.js';
import { countIslands, NO_TARGET, type Targets, targetsOf } from './targets.js';
import { ziniOf } from './zini.js';

/** The classic constants. Beginner on 9x9 has none. */
const STNB: Partial<Record<Level, number>> = {
  'beginner-8x8': 47.299,
  intermediate: 153.73,
  expert: 435.001,
};

export interface BoardFigures {
  readonly threeBV: number;
  readonly openings: number;
  readonly islands: number;
  readonly zini: number;
  readonly humanZini: number;
}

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
  /** The player's own, without those that a win adds. */
  readonly flags: number;
  /** In sixteenths of a cell. */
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

export function boardFigures({ width, height }: Board, layout: Layout): BoardFigures {
  // ZiNi takes the cells column by column, and the other figures are the same either way.
  const grid = new Grid({ width: height, height: width });
  const transposed = layout.map((_, at) => layout[(at % height) * width + Math.floor(at / height)]);
  const solution = solutionOf(grid, transposed);
  const targets = targetsOf(grid, solution);
  return {
    threeBV: targets.sizes.length,
    openings: targets.openings,
    islands: countIslands(grid, targets),
    ...ziniOf(grid, solution, targets),
  };
}

function ratio(dividend: number, divisor: number): number | null {
  return divisor > 0 ? dividend / divisor : null;
}

/** A playback that keeps count as it goes, so that asking for the figures costs nothing. */
export class MeasuredPlayback extends Playback {
  readonly #layout: Layout;
  readonly #targets: Targets;
  readonly #stnb: number | undefined;
  /** How many cells of each target are not open. */
  readonly #covered: Int32Array;
  /** Whether a safe cell is open, or a mine has ever been flagged. */
  readonly #counted: Uint8Array;
  #solved = 0;
  #effective = 0;
  #flags = 0;
  #path = 0;
  /** The last place on the board since the first open. */
  #x = Number.NaN;
  #y = Number.NaN;

  constructor(recording: DealtRecording) {
    super({ ...recording, events: [] });
    const level = levelOf(recording.board);
    this.#layout = recording.layout;
    this.#targets = targetsOf(this.game.grid, solutionOf(this.game.grid, recording.layout));
    this.#stnb = level ? STNB[level] : undefined;
    this.#covered = new Int32Array(this.#targets.sizes);
    this.#counted = new Uint8Array(recording.layout.length);
    const { events } = recording;
    for (let at = 0; at < events.length; at++) {
      // Most events are movement, and of a run of it the game needs only the end.
      const passing = events[at].kind === 'mv' && at + 1 < events.length && events[at + 1].kind === 'mv';
      if (passing) this.#travel(events[at]);
      else this.apply(events[at]);
    }
  }

  override apply(event: GameEvent): EventEffect {
    const effect = super.apply(event);
    if (effect !== NO_EFFECT && effect.changed.length > 0) this.#count(effect);
    this.#travel(event);
    return effect;
  }

  /** The solved 3BV. */
  get solved(): number {
    return this.#solved;
  }

  /** As of the events applied so far. */
  figures(): GameFigures {
    const { left, right, double } = this.clicks;
    const clicks = this.clickCount;
    const [threeBV, solved, effective] = [this.#targets.sizes.length, this.#solved, this.#effective];
    // Another program's clock can step back.
    const time = Math.max(0, this.duration);
    const seconds = time / 1000;
    const paced = time > 0 && solved > 0;
    const estimate = (seconds * threeBV) / solved;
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
      rqp: paced ? (estimate * (estimate + 1)) / threeBV : null,
      stnb:
        paced && this.#stnb ? ((this.#stnb * solved) / seconds ** 1.7) * Math.sqrt(solved / threeBV) : null,
    };
  }

  #count({ move, changed }: EventEffect): void {
    const { game } = this;
    let opened = false;
    for (const cell of changed) {
      const open = Number(isClue(game.looks[cell]));
      if (this.#layout[cell] || open === this.#counted[cell]) continue;
      this.#counted[cell] = open;
      opened ||= open === 1;
      const target = this.#targets.targetOf[cell];
      if (target === NO_TARGET) continue;
      if (this.#covered[target] === 0) this.#solved--;
      this.#covered[target] += open ? -1 : 1;
      if (this.#covered[target] === 0) this.#solved++;
    }
    if (move && (this.#flagsNewMine(move) || opened || move.kind === 'chord')) this.#effective++;

    // A win flags every mine, and under some house rules it is a mark that wins.
    if (game.status !== 'won') this.#flags = game.board.mines - game.minesLeft;
    else if (move?.kind === 'mark') this.#flags += game.looks[move.cell] === FLAG ? 1 : -1;
  }

  #flagsNewMine({ kind, cell }: Move): boolean {
    if (kind !== 'mark' || !this.#layout[cell] || this.#counted[cell]) return false;
    this.#counted[cell] = 1;
    return true;
  }

  /** A move by touch or key is at the middle of its cell. */
  #travel(event: GameEvent): void {
    if (this.startTime === null) return;
    const { board } = this.game;
    if ('x' in event) {
      if (isOnBoard(board, event.x, event.y)) this.#reach(event.x, event.y);
    } else if ('cell' in event) {
      const column = event.cell % board.width;
      const row = Math.floor(event.cell / board.width);
      this.#reach((column + 0.5) * CELL_UNITS, (row + 0.5) * CELL_UNITS);
    }
  }

  #reach(x: number, y: number): void {
    const across = x - this.#x;
    const down = y - this.#y;
    if (!Number.isNaN(across)) this.#path += Math.sqrt(across * across + down * down);
    this.#x = x;
    this.#y = y;
  }
}
