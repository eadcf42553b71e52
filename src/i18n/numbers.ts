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

/** Probabilities that are compared. They get as many decimals as it takes to tell those that differ apart. */
export function comparedChances(probabilities: readonly number[]): string[] {
  const distinct = new Set(probabilities).size;
  const written = (decimals: number): string[] => probabilities.map((one) => chance(one, decimals));
  return written([1, 2].find((decimals) => new Set(written(decimals)).size === distinct) ?? 3);
}

/** A count with its thousands set apart, such as 12,500. */
export const count = (value: number): string => value.toLocaleString('en');

/** Whole seconds as a clock shows them, such as 4:05 or 1:04:05. */
export function clockTime(total: number): string {
  const [hours, minutes] = [Math.floor(total / 3600), Math.floor(total / 60) % 60];
  const padded = (part: number): string => String(part).padStart(2, '0');
  return `${hours > 0 ? `${hours}:${padded(minutes)}` : minutes}:${padded(total % 60)}`;
}

/** Milliseconds as a clock shows them, with tenths of a second, such as 4:05.3. */
export function raceTime(milliseconds: number): string {
  return `${clockTime(Math.floor(milliseconds / 1000))}.${Math.floor(milliseconds / 100) % 10}`;
}
