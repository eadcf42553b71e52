/** Figures are written alike in both languages. */

const NONE = '–';

export function seconds(milliseconds: number): string {
  return (milliseconds / 1000).toFixed(3);
}

export function decimal(value: number | null): string {
  return value === null ? NONE : value.toFixed(2);
}

export function percent(share: number | null): string {
  return share === null ? NONE : `${Math.round(share * 100)}%`;
}

/** What is not proven never reads as 0% or 100%. */
export function chance(share: number, decimals = 1): string {
  const least = 10 ** -decimals;
  const points =
    share === 0 || share === 1 ? share * 100 : Math.max(least, Math.min(100 - least, share * 100));
  return `${Number(points.toFixed(decimals))}%`;
}

export function shortSeconds(milliseconds: number): string {
  return (milliseconds / 1000).toFixed(1);
}
