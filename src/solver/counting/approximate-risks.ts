import { type Knowledge, OPEN, UNKNOWN } from '../deduction/knowledge.js';

/** The spots visited in all the rounds, and the most rounds. */
const [WORK, ROUNDS] = [6_000_000, 60];

/** An estimate stays this far from 0 and 1, which are for proofs. */
const MARGIN = 1e-6;

/** Scales the odds of the spots by one factor, a Newton step towards their risks adding up to `mines`. */
function fit(risks: Float64Array, spots: ArrayLike<number>, count: number, mines: number): void {
  let sum = 0;
  let variance = 0;
  for (let at = 0; at < count; at++) {
    sum += risks[spots[at]];
    variance += risks[spots[at]] * (1 - risks[spots[at]]);
  }
  const odds = variance > 0 ? Math.exp(Math.max(-1, Math.min(1, (mines - sum) / variance))) : 1;
  for (let at = 0; at < count; at++) {
    const risk = risks[spots[at]];
    if (risk === 0 || risk === 1) continue;
    risks[spots[at]] = Math.max(MARGIN, Math.min(1 - MARGIN, (risk * odds) / (risk * odds + 1 - risk)));
  }
}

/** Turns risks that were counted without some clues into estimates that fit all of them, and the mine total. */
export function fitRisks(knowledge: Knowledge, risks: Float64Array): void {
  const { state, steps, need, free } = knowledge;
  const unknown = knowledge.spotsThatAre(UNKNOWN);
  const clues = knowledge.spotsThatAre(OPEN).filter((clue) => free[clue] > 0);
  const around = new Int32Array(8);
  for (let round = Math.min(ROUNDS, WORK / (8 * clues.length + unknown.length)); round > 0; round--) {
    for (const clue of clues) {
      let count = 0;
      for (let at = 0; at < 8; at++) {
        if (state[clue + steps[at]] === UNKNOWN) around[count++] = clue + steps[at];
      }
      fit(risks, around, count, need[clue]);
    }
    fit(risks, unknown, unknown.length, knowledge.minesLeft);
  }
}
