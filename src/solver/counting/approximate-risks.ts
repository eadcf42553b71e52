/**
 * Iterative proportional fitting, for positions too hard to count exactly. It starts from risks that were counted
 * with some clues left out, and rescales the cells of each clue in turn until they nearly meet every clue and
 * the mine total.
 */
import { type Knowledge, OPEN, UNKNOWN } from '../deduction/knowledge.js';
import type { PaddedIndex } from '../padded-grid.js';

const MAX_ROUNDS = 60;
/** The most cells to visit in all the rounds together. */
const MAX_VISITS = 6_000_000;
/** An estimate stays this far from 0 and 1, because those values mean that a cell is proven. */
const MARGIN = 1e-6;

/** Scales the cells' odds by one factor, which is a Newton step towards their risks adding up to `mines`. */
function rescale(risks: Float64Array, cells: readonly PaddedIndex[], mines: number): void {
  let sum = 0;
  let variance = 0;
  for (const index of cells) {
    sum += risks[index];
    variance += risks[index] * (1 - risks[index]);
  }
  const factor = variance > 0 ? Math.exp(Math.max(-1, Math.min(1, (mines - sum) / variance))) : 1;
  for (const index of cells) {
    const risk = risks[index];
    if (risk === 0 || risk === 1) continue;
    risks[index] = Math.max(MARGIN, Math.min(1 - MARGIN, (risk * factor) / (risk * factor + 1 - risk)));
  }
}

export function fitRisksToClues(knowledge: Knowledge, risks: Float64Array): void {
  const { state, need, grid } = knowledge;
  const unknown = knowledge.cellsThatAre(UNKNOWN);
  const clues = knowledge.cellsThatAre(OPEN).filter((clue) => knowledge.isActive(clue));
  const cellsOfClues = clues.map((clue) =>
    grid.steps.map((step) => clue + step).filter((index) => state[index] === UNKNOWN),
  );
  const rounds = Math.min(MAX_ROUNDS, MAX_VISITS / (8 * clues.length + unknown.length));
  for (let round = 0; round < rounds; round++) {
    for (let at = 0; at < clues.length; at++) rescale(risks, cellsOfClues[at], need[clues[at]]);
    rescale(risks, unknown, knowledge.minesLeft);
  }
}
