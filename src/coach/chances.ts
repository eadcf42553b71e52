/** Each cell's chance of a mine, which the front ends show as Odds. */
import { type Analysis, analyse } from '../solver/solver.js';
import type { Situation } from './situation.js';

export interface Chances {
  /** One for each cell. It is 0 or 1 only where that is proven. */
  readonly risks: Float64Array;
  readonly approximate: boolean;
}

/** The solver takes all layouts to be equally likely, which is only approximately so under the Spread rule. */
export function chancesFrom({ spread = false }: Situation, { mineProbability, exact }: Analysis): Chances {
  return { risks: mineProbability, approximate: spread || !exact };
}

export function chances(situation: Situation): Chances {
  return chancesFrom(situation, analyse(situation.position));
}
