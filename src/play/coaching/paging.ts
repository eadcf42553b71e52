import { clamp } from '../../engine/clamp.js';

/** Something that is shown a page at a time, such as a proof. */
export interface Paged<Item> {
  readonly pages: readonly Item[];
  /** The index of the page that is shown. */
  readonly at: number;
}

/** The index after turning `by` pages, or back if it is negative. It stops at the first and last page. */
export function turnPage({ pages, at }: Paged<unknown>, by: number): number {
  return clamp(at + by, 0, pages.length - 1);
}
