/** 95% confidence intervals for a bot's win rate, and for the difference between two bots. */

/** A normal variable lies within this many standard deviations of its mean 95% of the time. */
const Z = 1.959964;

/** The Wilson score interval, which stays sensible with few games and with rates near 0 or 1. */
export function winInterval(wins: number, games: number): [number, number] {
  const middle = (wins + (Z * Z) / 2) / (games + Z * Z);
  const radius = (Z * Math.sqrt((wins * (games - wins)) / games + (Z * Z) / 4)) / (games + Z * Z);
  return [Math.max(0, middle - radius), Math.min(1, middle + radius)];
}

/**
 * How much more often the first bot won than the second, given 1 for each win in the same games.
 * Only the games in which their results differ widen the interval.
 */
export function pairedDifference(
  first: Uint8Array,
  second: Uint8Array,
): { mean: number; interval: [number, number] } {
  const mean = first.reduce((sum, won, game) => sum + won - second[game], 0) / first.length;
  const differing = first.filter((won, game) => won !== second[game]).length / first.length;
  const radius = Z * Math.sqrt((differing - mean * mean) / first.length);
  return { mean, interval: [Math.max(-1, mean - radius), Math.min(1, mean + radius)] };
}
