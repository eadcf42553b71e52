/** Formats numbers, which are written the same way in every language. A missing value is shown as a dash. */
import { clamp } from '../engine/clamp.js';

export const DASH = '–';

export const seconds = (milliseconds: number): string => (milliseconds / 1000).toFixed(3);
export const shortSeconds = (milliseconds: number): string => (milliseconds / 1000).toFixed(1);
export const decimal = (value: number | null): string => (value === null ? DASH : value.toFixed(2));
export const percent = (share: number | null): string =>
  share === null ? DASH : `${Math.round(share * 100)}%`;

/** Formats a probability as a percentage. Rounding never gives 0% or 100%, which are kept for what is proven. */
export function chance(probability: number, decimals = 1): string {
  if (probability === 0 || probability === 1) return percent(probability);
  const step = 10 ** -decimals;
  const points = clamp(probability * 100, step, 100 - step);
  return `${Number(points.toFixed(decimals))}%`;
}
