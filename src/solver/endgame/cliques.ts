/**
 * Finds layouts that cannot be told apart. Two layouts are like that if every cell that is safe in both shows the same
 * number in both, as in a 50/50. A player then makes the same moves in both until one of them explodes, so can win at
 * most one. A clique is a set of layouts of which no two can be told apart, and the number of cliques that cover a set
 * is an upper bound on its wins.
 */
import { lowestBit } from '../padded-grid.js';
import { type LayoutTable, SHOWS_MINE } from './list-layouts.js';

/** For each cell and number in turn, a bitset of the layouts in which the cell shows that number or is a mine. */
function fittingLayouts({ layoutCount, cellCount, shown }: LayoutTable, words: number): Int32Array {
  const values = SHOWS_MINE + 1;
  const sets = new Int32Array(cellCount * values * words);
  for (let layout = 0; layout < layoutCount; layout++) {
    for (let cell = 0; cell < cellCount; cell++)
      sets[(cell * values + shown[layout * cellCount + cell]) * words + (layout >> 5)] |= 1 << (layout & 31);
  }
  for (let set = 0; set < cellCount * values; set++) {
    const mined = set - (set % values) + SHOWS_MINE;
    for (let word = 0; word < words; word++) sets[set * words + word] |= sets[mined * words + word];
  }
  return sets;
}

/** Covers the layouts with cliques, greedily. Returns the layouts of each. */
export function coverWithCliques(table: LayoutTable): number[][] {
  const { layoutCount, cellCount, shown } = table;
  const words = Math.ceil(layoutCount / 32);
  const fitting = fittingLayouts(table, words);
  const uncovered = new Int32Array(words);
  for (let layout = 0; layout < layoutCount; layout++) uncovered[layout >> 5] |= 1 << (layout & 31);

  // To join a clique, a layout must fit every number that its members show. Each of these demands is a set of `fitting`.
  const demands = new Int32Array(cellCount);
  const isDemanded = new Uint8Array(cellCount);
  const growClique = (firstWord: number): number[] => {
    const members: number[] = [];
    let demandCount = 0;
    isDemanded.fill(0);
    for (let word = firstWord; word < words; word++) {
      for (let joining = uncovered[word], checked = 0; ; joining &= joining - 1) {
        while (joining !== 0 && checked < demandCount) joining &= fitting[demands[checked++] + word];
        if (joining === 0) break;
        const layout = 32 * word + lowestBit(joining);
        members.push(layout);
        uncovered[word] &= ~(1 << (layout & 31));
        for (let cell = 0; cell < cellCount; cell++) {
          const value = shown[layout * cellCount + cell];
          if (value === SHOWS_MINE || isDemanded[cell]) continue;
          isDemanded[cell] = 1;
          demands[demandCount++] = (cell * (SHOWS_MINE + 1) + value) * words;
        }
      }
    }
    return members;
  };

  const cliques: number[][] = [];
  for (let word = 0; word < words; word++) while (uncovered[word] !== 0) cliques.push(growClique(word));
  return cliques;
}
