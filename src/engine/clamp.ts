/** The nearest number to `value` from `least` to `most`. If the range is empty, it returns `least`. */
export function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(most, value));
}
