/** The last resort: one step of more than a few clues, or with the mine count. */
import type { Position } from '../engine/cell.js';
import { MUTED } from '../solver/knowledge.js';
import { Solver } from '../solver/solver.js';
import type { Finding, Notebook } from './notebook.js';

const COUNTING_BUDGET = 200_000;
/** The cells loaded in all the trials of leaving a clue or a mine out. */
const TRIMMING_WORK = 60_000_000;

/** Tries a step with some of the clues and some of the mines. */
class Trial {
  work = 0;
  readonly #position: Position;
  readonly #solver: Solver;
  readonly #blank: Int8Array;

  constructor(position: Position) {
    this.#position = position;
    this.#solver = new Solver(position);
    this.#blank = Int8Array.from(position.cells, (clue) => (clue < 0 ? -1 : MUTED));
  }

  /** Whether no layout has a mine on the cell. */
  provesSafe(
    cell: number,
    clues: readonly number[],
    mines: readonly number[],
    usesMineCount: boolean,
  ): boolean {
    const { knowledge, counter } = this.#solver;
    const cells = this.#blank.slice();
    for (const clue of clues) cells[clue] = this.#position.cells[clue];
    const { width, height, knownMines } = this.#position;
    const before = counter.work;
    this.#solver.load({
      width,
      height,
      mines: this.#position.mines,
      cells,
      knownMines: [...(knownMines ?? []), ...mines, cell],
    });
    const outcome = counter.update(COUNTING_BUDGET);
    const impossible =
      outcome === 'impossible' || (outcome === 'counted' && usesMineCount && !counter.total(false));
    this.work += knowledge.state.length + 10 * (counter.work - before);
    return impossible;
  }
}

/** Drops all that the test can spare: by halves while that works, and in the end one at a time. */
function trim(
  items: readonly number[],
  suffices: (items: number[]) => boolean,
  trial: Trial,
): number[] | null {
  let kept = [...items];
  for (let size = Math.ceil(kept.length / 2); size > 0; size = size === 1 ? 0 : Math.ceil(size / 4)) {
    for (let at = 0; at < kept.length; ) {
      if (trial.work > TRIMMING_WORK) return null;
      const fewer = kept.toSpliced(at, size);
      if (suffices(fewer)) kept = fewer;
      else at += size;
    }
  }
  return kept;
}

/** Proves one of the cells safe, given the notebook's mines. `clues` are all that still touch an unknown cell. */
export function wideStep(
  notebook: Notebook,
  cells: readonly number[],
  clues: readonly number[],
  apart: (a: number, b: number) => number,
): Finding | null {
  const trial = new Trial(notebook.position);
  const proven = [...notebook.mines].flatMap(([cell, finding]) => (finding ? [cell] : []));
  for (const usesMineCount of [false, true]) {
    const cell = cells.find(
      (one) => trial.work < TRIMMING_WORK / 2 && trial.provesSafe(one, clues, proven, usesMineCount),
    );
    if (cell === undefined) continue;
    const farFirst = (items: readonly number[]): number[] =>
      items.toSorted((a, b) => apart(b, cell) - apart(a, cell));
    const needed = trim(
      farFirst(clues),
      (some) => trial.provesSafe(cell, some, proven, usesMineCount),
      trial,
    );
    const mines =
      needed && trim(farFirst(proven), (some) => trial.provesSafe(cell, needed, some, usesMineCount), trial);
    if (!needed || !mines) return null;
    return notebook.findingOn(
      { clues: needed.sort((a, b) => a - b), usesMineCount, safe: [cell], mines: [] },
      mines,
    );
  }
  return null;
}
