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
