/** The gaps between a game's effective moves, and the compact form in which they are cached. */
import type { Technique } from '../../technique.js';
import { isGuess, type PlayedMove } from '../moves/played-move.js';
import { addGap, emptySums, type Sums, type Vector } from './least-squares.js';

/** A gap is long if it is over this many milliseconds, and over this many times the game's median gap. */
const LONG_MS = 1500;
const LONG_MEDIANS = 4;
/** A move is far if at least this many cells lie between it and the last one. */
const FAR_CELLS = 3;

/**
 * What ended a gap. A move that one clue proves is `far` if it is far away or follows a wasted click, and is
 * otherwise `plain`.
 */
export type GapKind = 'plain' | 'far' | 'guess' | Exclude<Technique, 'single'>;

/** `half` is 0 and 1 in turn, and `move` is the index of the move that ended the gap among the review's moves. */
export type Gap = readonly [
  ms: number,
  kind: GapKind,
  distance: number,
  wastedClicks: number,
  half: number,
  move: number,
];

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

export const isHarder = (kind: GapKind): boolean => kind !== 'plain' && kind !== 'far' && kind !== 'guess';
export const isFar = (distance: number): boolean => distance >= FAR_CELLS;

export function unitsOf([, kind, distance, wastedClicks]: Gap): Vector {
  return [1, distance, wastedClicks, Number(isHarder(kind)), Number(kind === 'guess')];
}

function kindOf(move: PlayedMove): GapKind {
  if (isGuess(move)) return 'guess';
  if (move.technique && move.technique !== 'single') return move.technique;
  return isFar(move.distance) || move.wastedClicks > 0 ? 'far' : 'plain';
}

export function gapsOf(moves: readonly PlayedMove[]): Gap[] {
  return moves
    .slice(1)
    .map((move, at) => [
      move.time - moves[at].time,
      kindOf(move),
      move.distance,
      move.wastedClicks,
      at % 2,
      move.index,
    ]);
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
    else addGap(halves[half], unitsOf(gap), ms);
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
