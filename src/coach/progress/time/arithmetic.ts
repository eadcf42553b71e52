/** Sums, means and shares. */

export function sumOf<Item>(items: readonly Item[], value: (item: Item) => number): number {
  let sum = 0;
  for (const item of items) sum += value(item);
  return sum;
}

/** A quotient that is 0 when there is nothing to divide by. */
export function ratio(amount: number, count: number): number {
  return count > 0 ? amount / count : 0;
}

export function meanOf<Item>(items: readonly Item[], value: (item: Item) => number): number {
  return ratio(sumOf(items, value), items.length);
}

/**
 * Divides a whole number in proportion to the weights, into whole numbers that add up to it. If every weight is 0,
 * the first takes it all.
 */
export function apportion(total: number, weights: readonly number[]): number[] {
  const whole = sumOf(weights, (weight) => weight);
  let [passed, given] = [0, 0];
  return weights.map((weight) => {
    passed += weight;
    const share = (whole > 0 ? Math.round(total * (passed / whole)) : total) - given;
    given += share;
    return share;
  });
}
