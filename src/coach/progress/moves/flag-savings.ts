/**
 * Finds the flags that saved no click. A chord saves the 3BV that it solves, less its own click. A flag takes one
 * click, so it pays only if all the chords that rely on it save two or more.
 */
import { FLAG } from '../../../engine/cell.js';
import type { MeasuredPlayback } from '../../../replay/measured-playback.js';
import type { EventEffect } from '../../../replay/playback.js';

export class FlagSavings {
  readonly #playback: MeasuredPlayback;
  /** For each flag that was ever placed, the clicks that its chords saved. */
  readonly #saved: number[] = [];
  /** The index in `#saved` of each cell's latest flag. */
  readonly #flagAt = new Map<number, number>();
  #solved = 0;

  constructor(playback: MeasuredPlayback) {
    this.#playback = playback;
  }

  get flags(): number {
    return this.#saved.length;
  }

  get uselessFlags(): number {
    return this.#saved.filter((clicks) => clicks <= 1).length;
  }

  /** Call this after the playback applies an event. */
  advance({ move, changed }: EventEffect): void {
    const { game, solved } = this.#playback;
    const saved = Math.max(0, solved - this.#solved - 1);
    this.#solved = solved;
    if (!move || changed.length === 0) return;
    if (move.kind === 'mark' && game.looks[move.cell] === FLAG)
      this.#flagAt.set(move.cell, this.#saved.push(0) - 1);
    if (move.kind !== 'chord') return;
    for (const step of game.grid.steps(move.cell)) {
      const flag = this.#flagAt.get(move.cell + step);
      if (flag !== undefined && game.looks[move.cell + step] === FLAG) this.#saved[flag] += saved;
    }
  }
}
