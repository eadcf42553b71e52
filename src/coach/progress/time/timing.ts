/** The compact form in which a game's gaps are cached. */
import { addGap, emptySums, type Sums } from './gap-sums.js';
import type { Gap, GapKind } from './gaps.js';

/** A gap is long if it is over this many milliseconds, and over this many times the game's median gap. */
const LONG_MS = 3000;
const LONG_MEDIANS = 4;

export type KindTotals = [gaps: number, distance: number, wastedClicks: number, ms: number];

/** Only a long gap can be idle time, which takes many games to decide. So long gaps are kept, and the rest summed. */
export interface Timing {
  readonly longMs: number;
  readonly long: readonly Gap[];
  /** The short gaps of each half. */
  readonly halves: readonly Sums[];
  /** All the gaps, short and long. */
  readonly kinds: Partial<Record<GapKind, KindTotals>>;
}

export function timingOf(gaps: readonly Gap[]): Timing {
  const median = gaps.map(([ms]) => ms).sort((a, b) => a - b)[(gaps.length - 1) >> 1] ?? 0;
  const longMs = Math.max(LONG_MS, LONG_MEDIANS * median);
  const long: Gap[] = [];
  const halves = [emptySums(), emptySums()];
  const kinds: Timing['kinds'] = {};
  for (const gap of gaps) {
    const [ms, kind, distance, wastedClicks, half] = gap;
    if (ms > longMs) long.push(gap);
    else addGap(halves[half], gap);
    const before = kinds[kind] ?? [0, 0, 0, 0];
    kinds[kind] = [before[0] + 1, before[1] + distance, before[2] + wastedClicks, before[3] + ms];
  }
  return { longMs, long, halves, kinds };
}

/** The totals of each kind of gap, over many games. */
export function totalKinds(timings: readonly Timing[]): Map<GapKind, KindTotals> {
  const totals = new Map<GapKind, KindTotals>();
  for (const { kinds } of timings)
    for (const kind of Object.keys(kinds) as GapKind[]) {
      const total = totals.get(kind) ?? [0, 0, 0, 0];
      kinds[kind]?.forEach((value, at) => {
        total[at] += value;
      });
      totals.set(kind, total);
    }
  return totals;
}
