/** The report on one board and mode: where the time goes, why games are lost, the techniques and the findings. */
import { findFindings } from './findings/findings.js';
import type { AnalysedGame } from './game-analysis.js';
import { lossMoments } from './moments.js';
import type { LossCause } from './moves/played-move.js';
import type {
  BoardReport,
  EconomyReport,
  LossReport,
  Period,
  TimeReport,
  WinsSplit,
} from './report-types.js';
import { reportTechniques } from './techniques.js';
import { meanOf, sumOf } from './time/arithmetic.js';
import { splitMeanTime } from './time/split.js';
import { fastestFifth, type Win, winsAmong } from './wins.js';

/** One game is too few to compare the others with. */
const MIN_FASTEST_WINS = 2;
const MAX_PERIODS = 12;
const MIN_WINS_IN_PERIOD = 10;

const splitWins = (wins: readonly Win[]): WinsSplit => ({ wins: wins.length, ...splitMeanTime(wins) });

/** Periods have equally many wins, and not equally many days, so that each fit is as sure as the others. */
function periodsOf(wins: readonly Win[]): Period[] {
  const count = Math.min(MAX_PERIODS, Math.floor(wins.length / MIN_WINS_IN_PERIOD));
  if (count < 2) return [];
  const startOf = (period: number): number => Math.round((period * wins.length) / count);
  return Array.from({ length: count }, (_, period) => {
    const some = wins.slice(startOf(period), startOf(period + 1));
    const dates = some.map(({ game }) => game.date).filter((date) => date !== 0);
    return { from: dates[0] ?? 0, to: dates.at(-1) ?? 0, ...splitWins(some) };
  });
}

function reportTime(wins: readonly Win[]): TimeReport | null {
  if (wins.length === 0) return null;
  const fastest = fastestFifth(wins, ({ duration }) => duration);
  return {
    all: splitWins(wins),
    fastest: fastest.length >= MIN_FASTEST_WINS ? splitWins(fastest) : null,
    periods: periodsOf(wins),
  };
}

function reportEconomy(wins: readonly Win[]): EconomyReport | null {
  const counted = wins.filter(({ game }) => game.economy);
  if (counted.length === 0) return null;
  const { units } = splitMeanTime(counted);
  const mean = (figure: 'zini' | 'flags' | 'uselessFlags'): number =>
    meanOf(counted, ({ game }) => game.economy?.[figure] ?? 0);
  return {
    wins: counted.length,
    // No gap comes before the first open.
    moves: units.pace + 1,
    wastedClicks: units.wastedClicks,
    zini: mean('zini'),
    flags: mean('flags'),
    uselessFlags: mean('uselessFlags'),
  };
}

function reportLosses(games: readonly AnalysedGame[]): LossReport[] {
  const counts = new Map<LossCause, number>();
  for (const { analysis } of games)
    if (analysis.loss) counts.set(analysis.loss.cause, (counts.get(analysis.loss.cause) ?? 0) + 1);
  const losses = sumOf([...counts], ([, count]) => count);
  return [...counts]
    .map(([cause, count]) => ({
      cause,
      games: count,
      share: count / losses,
      moments: lossMoments(games, cause),
    }))
    .sort((a, b) => b.games - a.games);
}

/** The games are those of one board and mode that the player played themselves, in the order played. */
export function reportOn(games: readonly AnalysedGame[]): BoardReport {
  const wins = winsAmong(games);
  const time = reportTime(wins);
  return {
    games: games.length,
    wins: wins.length,
    time,
    economy: reportEconomy(wins),
    losses: reportLosses(games),
    techniques: reportTechniques(games, wins, time?.all ?? null),
    findings: findFindings(games),
  };
}
