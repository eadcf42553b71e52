/**
 * The sufficient statistics for fitting the five costs: sums over gaps, which can be added up for any set of games.
 *
 * A gap has four terms: 1, its distance, its wasted clicks and its milliseconds. The product of each two is summed,
 * separately for three groups: moves that one clue proves, harder moves and guesses.
 */
import { clamp } from '../../../engine/clamp.js';
import { ratio, sumOf } from './arithmetic.js';
import { CAUSES } from './causes.js';
import { type Gap, isHarder } from './gaps.js';
import type { NormalEquations, Vector } from './least-squares.js';

export type Sums = readonly number[];

const [ONE, DISTANCE, WASTED, MS] = [0, 1, 2, 3];
const [EASY, HARDER, GUESS] = [0, 1, 2];
const GROUPS = [EASY, HARDER, GUESS];
const PRODUCTS = 10;
export const SUMS_LENGTH = GROUPS.length * PRODUCTS;

/** A group weighs less in the fit once the variance of its gaps is this many times that of the easy moves. */
const TOLERATED_VARIANCE = 4;
const SMALLEST_WEIGHT = 0.001;

/** Each group's products are kept as the lower triangle of their matrix, row by row. */
function placeOf(group: number, a: number, b: number): number {
  return a >= b ? group * PRODUCTS + (a * (a + 1)) / 2 + b : placeOf(group, b, a);
}

/** For each group, the term that counts each cause's units, or null if the cause does not occur in it. */
const TERMS_OF_CAUSES = [
  [ONE, DISTANCE, WASTED, null, null],
  [ONE, DISTANCE, WASTED, ONE, null],
  [ONE, DISTANCE, WASTED, null, ONE],
];

export const emptySums = (): number[] => new Array(SUMS_LENGTH).fill(0);

/** Adds a gap, as if it had taken `ms`. */
export function addGap(sums: number[], gap: Gap, ms = gap[0]): void {
  const [, kind, distance, wastedClicks] = gap;
  const group = kind === 'guess' ? GUESS : isHarder(kind) ? HARDER : EASY;
  const terms = [1, distance, wastedClicks, ms];
  for (let a = ONE; a <= MS; a++)
    for (let b = ONE; b <= a; b++) sums[placeOf(group, a, b)] += terms[a] * terms[b];
}

export function addSums(sums: number[], more: Sums): void {
  for (let at = 0; at < SUMS_LENGTH; at++) sums[at] += more[at];
}

export function totalOf(parts: readonly Sums[]): number[] {
  const total = emptySums();
  for (const part of parts) addSums(total, part);
  return total;
}

const totalOfTerm = (sums: Sums, term: number): number =>
  sumOf(GROUPS, (group) => sums[placeOf(group, term, ONE)]);

export const gapsIn = (sums: Sums): number => totalOfTerm(sums, ONE);
export const msIn = (sums: Sums): number => totalOfTerm(sums, MS);

/** The total units of each cause. */
export function unitsIn(sums: Sums): Vector {
  const [harder, guesses] = [HARDER, GUESS].map((group) => sums[placeOf(group, ONE, ONE)]);
  return [gapsIn(sums), totalOfTerm(sums, DISTANCE), totalOfTerm(sums, WASTED), harder, guesses];
}

function varianceOf(sums: Sums, group: number): number {
  const mean = (a: number, b: number): number =>
    ratio(sums[placeOf(group, a, b)], sums[placeOf(group, ONE, ONE)]);
  return mean(MS, MS) - mean(MS, ONE) ** 2;
}

/** The equations for the cost of one unit of each cause, with a weight for each group's gaps. */
export function equationsOf(sums: Sums, weights: Vector = [1, 1, 1]): NormalEquations {
  const equations = CAUSES.map(() => new Array<number>(CAUSES.length + 1).fill(0));
  for (const [group, terms] of TERMS_OF_CAUSES.entries())
    for (const [row, a] of terms.entries())
      for (const [column, b] of [...terms, MS].entries())
        if (a !== null && b !== null) equations[row][column] += weights[group] * sums[placeOf(group, a, b)];
  return equations;
}

/**
 * Weighted least squares. If a player's thinking time varies by seconds, chance alone would put some of it down to
 * travel or wasted clicks. Those two costs are then taken mostly from the easy moves.
 */
export function weightedEquationsOf(sums: Sums): NormalEquations {
  const tolerated = TOLERATED_VARIANCE * varianceOf(sums, EASY);
  const weights = GROUPS.map((group) => {
    const variance = varianceOf(sums, group);
    return variance > tolerated ? clamp(ratio(tolerated, variance), SMALLEST_WEIGHT, 1) : 1;
  });
  return equationsOf(sums, weights);
}
