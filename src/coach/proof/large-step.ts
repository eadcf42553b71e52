/** The last resort: one step of more than a few clues, or with the mine count. */
import type { Size } from '../../engine/board.js';
import { IGNORED_CLUE } from '../../solver/deduction/knowledge.js';
import { Solver } from '../../solver/solver.js';
import { nearestFirst } from '../distance.js';
import type { Finding, Known, Notebook } from './proof-graph.js';

const COUNTING_BUDGET = 200_000;
/** The cells loaded in all the trials. */
const MAX_WORK = 60_000_000;
/** Leaving proven cells out only shortens a proof, so it is tried only where it costs less than this. */
const MAX_SHORTENING = 5_000_000;
/** How many of the clues around a cell are tried. A few can often be counted where all are too tangled. */
const REACHES = [40, 300, 2500];

export interface Claim {
  readonly cell: number;
  readonly mine: boolean;
}

interface Budget {
  work: number;
}

/** A part of a board, whose own cells are called places. */
interface Frame {
  readonly size: Size;
  placeOf(cell: number): number;
  cellAt(place: number): number;
}

/** Without clues, the whole board. */
function frameAround({ width, height }: Size, clues: readonly number[] | null): Frame {
  const span = (lineOf: (cell: number) => number, lines: number): [first: number, count: number] => {
    if (!clues) return [0, lines];
    const first = Math.max(0, Math.min(...clues.map(lineOf)) - 1);
    return [first, Math.min(lines, Math.max(...clues.map(lineOf)) + 2) - first];
  };
  const [left, columns] = span((cell) => cell % width, width);
  const [top, rows] = span((cell) => Math.floor(cell / width), height);
  return {
    size: { width: columns, height: rows },
    placeOf: (cell: number): number => (Math.floor(cell / width) - top) * columns + (cell % width) - left,
    cellAt: (place: number): number => (Math.floor(place / columns) + top) * width + (place % columns) + left,
  };
}

/** Whether no layout goes against the claim, given these clues and these of the proven cells. */
type Trial = (claim: Claim, clues: readonly number[], proven: readonly number[]) => boolean;

/** Trials look only around the clues `within`, or else at the whole board and its mine count. */
function trialOn(known: Notebook, within: readonly number[] | null, budget: Budget): Trial {
  const { position } = known;
  const { size, placeOf, cellAt } = frameAround(position, within);
  const solver = new Solver(size);
  const blank = new Int8Array(size.width * size.height).map((_, place) =>
    position.cells[cellAt(place)] < 0 ? -1 : IGNORED_CLUE,
  );
  const given = within
    ? known.settledAround(within).filter((cell) => !known.proofs.has(cell))
    : (position.knownMines ?? []);
  return ({ cell, mine }, clues, proven) => {
    const cells = blank.slice();
    for (const clue of clues) cells[placeOf(clue)] = position.cells[clue];
    const knownMines = [];
    for (const one of [...given, ...proven, cell]) {
      if (one === cell ? !mine : known.cells.get(one)) knownMines.push(placeOf(one));
      else cells[placeOf(one)] = IGNORED_CLUE;
    }
    const { counter } = solver;
    const before = counter.work;
    solver.load({ ...size, mines: position.mines, cells, knownMines });
    const outcome = counter.update(COUNTING_BUDGET);
    const impossible =
      outcome === 'impossible' || (outcome === 'counted' && !within && !counter.countLayouts());
    budget.work += cells.length + 10 * (clues.length + knownMines.length + counter.work - before);
    return impossible;
  };
}

/** Drops all that the test can spare: by halves while that works, and in the end one at a time. */
function trim(
  items: readonly number[],
  suffices: (items: number[]) => boolean,
  budget: Budget,
): number[] | null {
  let kept = [...items];
  for (let size = Math.ceil(kept.length / 2); size > 0; size = size === 1 ? 0 : Math.ceil(size / 4)) {
    for (let at = 0; at < kept.length; ) {
      if (budget.work > MAX_WORK) return null;
      const fewer = kept.toSpliced(at, size);
      if (suffices(fewer)) kept = fewer;
      else at += size;
    }
  }
  return kept;
}

/** The clues that are joined to a cell by unknown cells, the most direct first. */
function cluesJoinedTo(known: Known, start: number, most: number): number[] {
  const [cells, clues] = [new Set([start]), new Set<number>()];
  for (const cell of cells) {
    for (const clue of known.grid.neighbours(cell)) {
      if (known.position.cells[clue] < 0 || clues.has(clue)) continue;
      if (clues.size === most) return [...clues];
      clues.add(clue);
      for (const next of known.demandOf(clue).cells) cells.add(next);
    }
  }
  return [...clues];
}

/** Proves one of the claims, given the notebook. `clues` are all that may still touch an unknown cell. */
export function wideStep(
  notebook: Notebook,
  claims: readonly Claim[],
  clues: readonly number[],
): Finding | null {
  const { position, grid } = notebook;
  const budget = { work: 0 };
  const findingOf = (claim: Claim, within: readonly number[] | null): Finding | null => {
    const { cell, mine } = claim;
    const farFirst = (cells: readonly number[]): number[] => nearestFirst(position, cells, cell).reverse();
    const provenAround = (some: readonly number[]): number[] =>
      within
        ? notebook.settledAround(some).filter((one) => notebook.proofs.has(one))
        : [...notebook.proofs.keys()];
    const proves = trialOn(notebook, within, budget);
    const all = within ?? clues.filter((clue) => notebook.demandOf(clue).cells.length > 0);
    const proven = provenAround(all);
    if (!proves(claim, all, proven)) return null;
    const needed = trim(farFirst(all), (some) => proves(claim, some, proven), budget);
    if (!needed) return null;
    const around = provenAround(needed);
    const shortens = within || around.length * grid.cellCount < MAX_SHORTENING;
    const fewer = shortens && trim(farFirst(around), (some) => proves(claim, needed, some), budget);
    const facts = mine ? { safe: [], mines: [cell] } : { safe: [cell], mines: [] };
    const step = { clues: needed.sort((a, b) => a - b), usesMineCount: !within, ...facts };
    return notebook.findingOn(step, fewer || around);
  };

  for (const claim of claims) {
    if (budget.work > MAX_WORK / 2) break;
    for (const reach of REACHES) {
      const joined = cluesJoinedTo(notebook, claim.cell, reach);
      const finding = joined.length > 0 && findingOf(claim, joined);
      if (finding) return finding;
      if (joined.length < reach) break;
    }
  }
  for (const claim of claims) {
    if (budget.work > MAX_WORK) break;
    const finding = findingOf(claim, null);
    if (finding) return finding;
  }
  return null;
}
