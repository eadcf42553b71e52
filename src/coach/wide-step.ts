/** The last resort: one step of more than a few clues, or with the mine count. */
import type { Position } from '../engine/cell.js';
import { MUTED } from '../solver/knowledge.js';
import { Solver } from '../solver/solver.js';
import type { Finding, Known, Notebook } from './notebook.js';

const COUNTING_BUDGET = 200_000;
/** The cells loaded in all the trials of leaving a clue or a mine out. */
const TRIMMING_WORK = 60_000_000;

export interface Claim {
  readonly cell: number;
  readonly mine: boolean;
}

/** Tries a step with some of the clues and some of the proven cells. */
class Trial {
  work = 0;
  readonly #known: Known;
  readonly #position: Position;
  readonly #solver: Solver;
  readonly #blank: Int8Array;

  constructor(known: Known) {
    const { position } = known;
    this.#known = known;
    this.#position = position;
    this.#solver = new Solver(position);
    this.#blank = Int8Array.from(position.cells, (clue) => (clue < 0 ? -1 : MUTED));
  }

  /** Whether no layout goes against the claim, given these clues and these of the proven cells. */
  proves(
    { cell, mine }: Claim,
    clues: readonly number[],
    proven: readonly number[],
    usesMineCount: boolean,
  ): boolean {
    const { knowledge, counter } = this.#solver;
    const cells = this.#blank.slice();
    for (const clue of clues) cells[clue] = this.#position.cells[clue];
    const { width, height, mines } = this.#position;
    const knownMines = [...(this.#position.knownMines ?? [])];
    for (const one of [...proven, cell]) {
      if (one === cell ? !mine : this.#known.cells.get(one)) knownMines.push(one);
      else cells[one] = MUTED;
    }
    const before = counter.work;
    this.#solver.load({ width, height, mines, cells, knownMines });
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

/** Proves one of the claims, given the notebook. `clues` are all that still touch an unknown cell. */
export function wideStep(
  notebook: Notebook,
  claims: readonly Claim[],
  clues: readonly number[],
  apart: (a: number, b: number) => number,
): Finding | null {
  const trial = new Trial(notebook);
  const proven = [...notebook.proofs.keys()];
  for (const usesMineCount of [false, true]) {
    const claim = claims.find(
      (one) => trial.work < TRIMMING_WORK / 2 && trial.proves(one, clues, proven, usesMineCount),
    );
    if (!claim) continue;
    const { cell, mine } = claim;
    const farFirst = (items: readonly number[]): number[] =>
      items.toSorted((a, b) => apart(b, cell) - apart(a, cell));
    const needed = trim(farFirst(clues), (some) => trial.proves(claim, some, proven, usesMineCount), trial);
    const cells =
      needed && trim(farFirst(proven), (some) => trial.proves(claim, needed, some, usesMineCount), trial);
    if (!needed || !cells) return null;
    const facts = mine ? { safe: [], mines: [cell] } : { safe: [cell], mines: [] };
    return notebook.findingOn({ clues: needed.sort((a, b) => a - b), usesMineCount, ...facts }, cells);
  }
  return null;
}
