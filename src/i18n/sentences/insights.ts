/** Puts the parts of a report into words, and rounds a split of time so that its parts still add up. */
import type {
  EconomyReport,
  Finding,
  TechniqueReport,
  TimeFinding,
  TimeReport,
} from '../../coach/progress/report-types.js';
import { apportion } from '../../coach/progress/time/arithmetic.js';
import { type ByCause, byCause, CAUSES, type TimeSplit } from '../../coach/progress/time/causes.js';
import type { InsightMessages } from '../catalogues/insights.js';
import { DASH, decimal, shortSeconds } from '../numbers.js';

const MAX_DECIMALS = 3;
const NOTABLE_IDLE_SHARE = 0.02;

/** Tenths of a second would hide most causes in a game of a few seconds. */
export function decimalsFor(totalMs: number): number {
  return totalMs < 10_000 ? 2 : 1;
}

/** A split in seconds, without the unit. The five parts add up to the total exactly as they are written. */
export function roundSplit(
  { totalMs, timeSpent }: Pick<TimeSplit, 'totalMs' | 'timeSpent'>,
  decimals = decimalsFor(totalMs),
): { total: string; parts: ByCause<string> } {
  const write = (steps: number): string => (steps / 10 ** decimals).toFixed(decimals);
  const total = Math.round(totalMs / 10 ** (MAX_DECIMALS - decimals));
  const weights = CAUSES.map((cause) => timeSpent[cause]);
  return { total: write(total), parts: byCause(apportion(total, weights).map(write)) };
}

/** The splits that a report compares: that of all wins and, if there is one, that of the fastest fifth. */
export function comparedSplits(
  { all, fastest }: TimeReport,
  t: InsightMessages,
): { label: string; split: TimeSplit }[] {
  return [{ label: t.allWins, split: all }, ...(fastest ? [{ label: t.fastestFifth, split: fastest }] : [])];
}

/** Times have two significant digits, or as many more as it takes for them to differ. */
function describeTime(
  { cause, msPerGame, fastestMsPerGame, share }: TimeFinding,
  t: InsightMessages,
): string {
  let decimals = msPerGame >= 10_000 ? 0 : msPerGame >= 1000 ? 1 : 2;
  const write = (ms: number): string => (ms / 1000).toFixed(decimals);
  if (fastestMsPerGame === null) return t.findings.largeShare(cause, write(msPerGame), share);
  while (decimals < MAX_DECIMALS && write(msPerGame) === write(fastestMsPerGame)) decimals++;
  return t.findings.slowerThanBest(cause, write(msPerGame), write(fastestMsPerGame));
}

/** One sentence that says what was found, and one of advice. */
export function describeFinding(finding: Finding, t: InsightMessages): { text: string; advice: string } {
  if (finding.kind === 'time') return { text: describeTime(finding, t), advice: t.advice[finding.cause] };
  if (finding.kind === 'loss') return { text: t.findings.loss(finding), advice: t.advice[finding.cause] };
  return { text: t.findings.technique(finding), advice: t.advice[finding.technique] };
}

/** What a finding is about, in a word or two. */
export function subjectOf(finding: Finding, t: InsightMessages): string {
  if (finding.kind === 'technique') return t.techniques[finding.technique];
  return finding.kind === 'time' ? t.causes[finding.cause].name : t.losses[finding.cause].name;
}

/** The means of a win that are set against ZiNi. A player who never flags gets no rows about flags. */
export function economyRows(
  economy: EconomyReport,
  t: InsightMessages,
): { name: string; about: string; mean: number }[] {
  const flagRows = economy.flags > 0 ? (['flags', 'uselessFlags'] as const) : [];
  return (['moves', 'zini', ...flagRows] as const).map((key) => ({ ...t.clicks[key], mean: economy[key] }));
}

/**
 * A technique's row, under `techniqueHeadings`. Plain moves are the measure of extra time, and so have none. A technique
 * that came up only in lost games has no figures for a win.
 */
export function techniqueCells(
  { technique, movesPerGame, mistakes, lostMsPerGame }: TechniqueReport,
  t: InsightMessages,
): string[] {
  if (movesPerGame === 0) return [t.techniques[technique], DASH, String(mistakes), DASH];
  const extra = technique === 'single' ? DASH : t.inSeconds(decimal(lostMsPerGame / 1000));
  return [t.techniques[technique], movesPerGame.toFixed(movesPerGame < 1 ? 2 : 1), String(mistakes), extra];
}

/** Null if the split has no idle time worth mentioning. */
export function idleNote({ idleMs, totalMs }: TimeSplit, t: InsightMessages): string | null {
  return idleMs > NOTABLE_IDLE_SHARE * totalMs ? t.idle(shortSeconds(idleMs)) : null;
}
