/** What a search for a layout is asked for, and what it gives. */
import type { Variant } from '../engine/deal.js';
import type { Layout } from '../engine/layout.js';
import type { Grade, Logic } from '../engine/rules.js';

export interface LayoutOrder extends Variant {
  /** The cell that is opened first. */
  readonly start: number;
  /** It counts only in no-guess mode. */
  readonly logic: Logic;
}

export interface FoundLayout {
  readonly layout: Layout;
  /** Only a no-guess layout has one. */
  readonly grade?: Grade;
}
