/** The analysis that is cached for each game. It is plain JSON, and reading it does not load the solver. */
import type { Technique } from '../technique.js';
import type { ClickEconomy, GameLoss } from './moves/played-move.js';
import type { Cause } from './time/causes.js';
import { SUMS_LENGTH } from './time/gap-sums.js';
import type { Timing } from './time/timing.js';

/** Raise this whenever a game's analysis would come out differently, so that the cached ones are made again. */
export const ANALYSIS_VERSION = 1;

/** A move's index among the review's moves, and the gap before it. */
type Example = readonly [move: number, ms: number];

/** The example is the technique's last mistake, or if there is none its slowest move. */
type TechniqueCounts = readonly [moves: number, mistakes: number, ...example: Example];

export interface WinAnalysis {
  readonly timing: Timing;
  /** The move that shows each cause best. */
  readonly examples: Partial<Record<Cause, Example>>;
  readonly economy: ClickEconomy | null;
}

export interface GameAnalysis {
  readonly version: typeof ANALYSIS_VERSION;
  readonly duration: number;
  readonly techniques: Partial<Record<Technique, TechniqueCounts>>;
  /** Null unless the game was won. */
  readonly win: WinAnalysis | null;
  /** Null unless a mine ended the game. */
  readonly loss: GameLoss | null;
}

export interface AnalysedGame {
  readonly id: string;
  /** In Unix milliseconds, or 0 if it is unknown. */
  readonly date: number;
  /** Whether it came from another program's replay. */
  readonly isImported?: boolean;
  readonly analysis: GameAnalysis;
}

const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null;
const isCount = (value: unknown): boolean => Number.isFinite(value) && (value as number) >= 0;
const isCounts = (value: unknown, length: number): boolean =>
  Array.isArray(value) && value.length === length && value.every(isCount);
const isTableOfCounts = (value: unknown, length: number): boolean =>
  isObject(value) && Object.values(value).every((row) => isCounts(row, length));

function isGap(value: unknown): boolean {
  if (!Array.isArray(value)) return false;
  const [ms, kind, distance, wastedClicks, half, move] = value;
  return (
    typeof kind === 'string' &&
    (half === 0 || half === 1) &&
    [ms, distance, wastedClicks, move].every(isCount)
  );
}

function isTiming(value: unknown): boolean {
  if (!isObject(value)) return false;
  const { longMs, long, halves, kinds } = value;
  const hasHalves = Array.isArray(halves) && halves.length === 2 && isTableOfCounts(halves, SUMS_LENGTH);
  return (
    hasHalves && isCount(longMs) && Array.isArray(long) && long.every(isGap) && isTableOfCounts(kinds, 4)
  );
}

function isWin(value: unknown): boolean {
  if (!isObject(value)) return false;
  const { timing, examples, economy } = value;
  const isEconomy = isObject(economy) && [economy.zini, economy.flags, economy.uselessFlags].every(isCount);
  return isTiming(timing) && isTableOfCounts(examples, 2) && (economy === null || isEconomy);
}

/**
 * Whether a cached value is an undamaged analysis of today's version. It is checked without a schema library,
 * because a whole history is checked each time that it is read.
 */
export function isCurrentAnalysis(value: unknown): value is GameAnalysis {
  if (!isObject(value) || value.version !== ANALYSIS_VERSION) return false;
  const { duration, techniques, win, loss } = value;
  return (
    isCount(duration) &&
    isTableOfCounts(techniques, 4) &&
    (win === null || isWin(win)) &&
    (loss === null || (isObject(loss) && typeof loss.cause === 'string' && isCount(loss.index)))
  );
}
