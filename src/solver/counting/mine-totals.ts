/**
 * Applies the board's mine total by convolution. The components' counts by number of mines are multiplied as
 * polynomials, and the interior takes the mines that are left. A pass backwards then gives each number of mines in
 * each component its weight, which is in proportion to the ways in which the rest of the board can complete it.
 */

import { growBuffer } from '../grow-buffer.js';
import { binomials, logBinomial } from './binomials.js';
import { type Component, type DecisionDiagrams, riskFromWeights } from './decision-diagram.js';

export interface MineTotalProblem {
  /** The components' counts are read from here, and their weights are written back. */
  readonly diagrams: DecisionDiagrams;
  /** The components whose number of mines is not fixed. */
  readonly varying: readonly Component[];
  readonly interiorSize: number;
  /** The mines that are left when every component holds its fewest. Any more in a component are called extra. */
  readonly spareMines: number;
}

export interface MineTotalResult {
  /** The number of layouts of the varying components and the interior together. */
  readonly layouts: number;
  readonly interiorRisk: number;
  readonly exact: boolean;
}

export interface CombineOptions {
  readonly findWeights: boolean;
  /**
   * Counts layouts in units of e^logUnit, so that two counts can be compared on a large board. A count may then
   * round to zero, so it proves nothing.
   */
  readonly logUnit: number | undefined;
}

export const NO_LAYOUTS: MineTotalResult = { layouts: 0, interiorRisk: 0, exact: true };

/** Row `at` holds the ways in which the components before that one can hold each number of extra mines. */
let before = new Float64Array(1024);
/** The ways in which the later components and the interior can complete each number of extra mines. */
let after = new Float64Array(1024);

export function combineTotals(
  { diagrams, varying, interiorSize, spareMines }: MineTotalProblem,
  { findWeights, logUnit }: CombineOptions,
): MineTotalResult {
  const { ways, weights } = diagrams;
  let width = 1;
  for (const { leastMines, mostMines } of varying) width += mostMines - leastMines;
  before = growBuffer(before, (varying.length + 1) * width);
  after = growBuffer(after, width);

  before[0] = 1;
  let rowLength = 1;
  for (let at = 0; at < varying.length; at++) {
    const { leastMines, mostMines, totalsAt } = varying[at];
    const row = at * width;
    for (let sum = 0; sum < rowLength + mostMines - leastMines; sum++) before[row + width + sum] = 0;
    for (let extra = 0; extra <= mostMines - leastMines; extra++) {
      const count = ways[totalsAt + extra];
      for (let sum = 0; sum < rowLength; sum++)
        before[row + width + sum + extra] += before[row + sum] * count;
    }
    rowLength += mostMines - leastMines;
  }

  let layouts = 0;
  let mined = 0;
  let safe = 0;
  for (let sum = 0; sum < width; sum++) {
    const inInterior = spareMines - sum;
    if (inInterior < 0 || inInterior > interiorSize) after[sum] = 0;
    else if (logUnit === undefined) after[sum] = binomials(interiorSize)[inInterior];
    else after[sum] = Math.exp(logBinomial(interiorSize, inInterior) - logUnit);
    const count = before[varying.length * width + sum] * after[sum];
    layouts += count;
    mined += count * inInterior;
    safe += count * (interiorSize - inInterior);
  }
  if (layouts === 0) return NO_LAYOUTS;

  for (let at = varying.length - 1; findWeights && at >= 0; at--) {
    const { leastMines, mostMines, totalsAt } = varying[at];
    rowLength -= mostMines - leastMines;
    for (let extra = 0; extra <= mostMines - leastMines; extra++) {
      let weight = 0;
      for (let sum = 0; sum < rowLength; sum++) weight += before[at * width + sum] * after[sum + extra];
      weights[totalsAt + extra] = weight / layouts;
    }
    for (let sum = 0; sum < rowLength; sum++) {
      let completions = 0;
      for (let extra = 0; extra <= mostMines - leastMines; extra++)
        completions += ways[totalsAt + extra] * after[sum + extra];
      after[sum] = completions;
    }
  }
  return { layouts, interiorRisk: riskFromWeights(mined, safe), exact: true };
}
