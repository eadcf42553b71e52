/** Puts the time of many wins, or of one game, down to the five causes. */
import type { PlayedGame } from '../moves/played-move.js';
import { apportion, meanOf, ratio, sumOf } from './arithmetic.js';
import { byCause, CAUSES, type TimeSplit } from './causes.js';
import {
  addGap,
  addSums,
  emptySums,
  equationsOf,
  msIn,
  type Sums,
  unitsIn,
  weightedEquationsOf,
} from './gap-sums.js';
import { type Gap, gapsOf, unitsOf } from './gaps.js';
import { findIdleGaps } from './idle.js';
import { dot, nonNegativeLeastSquares, type Vector } from './least-squares.js';
import { type Timing, timingOf } from './timing.js';

/** A fast player's cost for one unit of each cause on Expert. Only their proportions are used. */
const TYPICAL_COSTS = [188, 68, 169, 101, 123];

/** A game whose long gaps have each been found idle or not. */
export interface TimedGame {
  readonly duration: number;
  /** The gaps of each half that were not idle. */
  readonly halves: readonly Sums[];
  readonly idle: readonly Gap[];
}

export function separateIdleGaps<Game extends { duration: number; timing: Timing }>(
  games: readonly Game[],
): (TimedGame & { game: Game })[] {
  const idleGaps = findIdleGaps(games.map(({ timing }) => timing));
  return games.map((game) => {
    const { duration, timing } = game;
    if (timing.long.length === 0) return { game, duration, halves: timing.halves, idle: timing.long };
    const halves = timing.halves.map((sums) => [...sums]);
    const idle: Gap[] = [];
    for (const gap of timing.long) {
      const [, , , , half] = gap;
      if (idleGaps.has(gap)) idle.push(gap);
      else addGap(halves[half], gap);
    }
    return { game, duration, halves, idle };
  });
}

/** The sums of the gaps that were not idle. */
export function activeSums(games: readonly TimedGame[]): number[] {
  const sums = emptySums();
  for (const { halves } of games) for (const half of halves) addSums(sums, half);
  return sums;
}

/** Whatever part of the duration the causes do not explain is idle time, which counts as pace. */
function splitOf(duration: number, causeMs: Vector, units: Vector, unitMs: Vector): TimeSplit {
  const totalMs = Math.round(duration);
  const unexplained = Math.max(0, duration - sumOf(causeMs, (ms) => ms));
  const [idleMs, pace, ...others] = apportion(totalMs, [unexplained, ...causeMs]);
  const timeSpent = byCause([pace + idleMs, ...others]);
  return { totalMs, timeSpent, idleMs, units: byCause(units), unitMs: byCause(unitMs) };
}

/** Fits the costs to the games, and splits their mean time. A move after an idle gap costs what others like it do. */
export function splitMeanTime(games: readonly TimedGame[]): TimeSplit {
  const sums = activeSums(games);
  const costs = nonNegativeLeastSquares(weightedEquationsOf(sums));
  for (const { idle } of games) for (const gap of idle) addGap(sums, gap);
  const units = unitsIn(sums).map((count) => ratio(count, games.length));
  const causeMs = units.map((count, cause) => count * costs[cause]);
  const meanTime = meanOf(games, ({ duration }) => duration);
  return splitOf(meanTime, causeMs, units, costs);
}

/**
 * Ridge regression. One game has too few guesses and harder moves to go by, so each cost is drawn towards the typical
 * one, which weighs as much as one gap.
 */
function fitOneGame(sums: Sums): Vector {
  const slowness = ratio(msIn(sums), dot(TYPICAL_COSTS, unitsIn(sums)));
  const equations = equationsOf(sums).map((equation, cause) => {
    const row = [...equation];
    row[cause] += 1;
    row[CAUSES.length] += TYPICAL_COSTS[cause] * slowness;
    return row;
  });
  return nonNegativeLeastSquares(equations);
}

/** Splits the time of one game, won or not. Each gap is shared among its causes in proportion to their costs. */
export function splitGame({ moves, duration }: PlayedGame): TimeSplit {
  const gaps = gapsOf(moves);
  const [game] = separateIdleGaps([{ duration, timing: timingOf(gaps) }]);
  const costs = fitOneGame(activeSums([game]));
  const idle = new Set(game.idle);
  const shareOf = (gap: Gap, cause: number): number => {
    const [[ms], units] = [gap, unitsOf(gap)];
    const expected = dot(costs, units);
    return units[cause] * costs[cause] * ratio(idle.has(gap) ? Math.min(ms, expected) : ms, expected);
  };
  const causeMs = CAUSES.map((_, cause) => sumOf(gaps, (gap) => shareOf(gap, cause)));
  const units = CAUSES.map((_, cause) => sumOf(gaps, (gap) => unitsOf(gap)[cause]));
  const unitMs = causeMs.map((ms, cause) => ratio(ms, units[cause]));
  return splitOf(duration, causeMs, units, unitMs);
}
