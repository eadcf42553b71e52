/** The report of `demine progress` on one board and mode, in the order of the web game's Progress screen. */
import type { BoardReport, Findings, Moment, TimeReport } from '../../../coach/progress/report-types.js';
import { CAUSES } from '../../../coach/progress/time/causes.js';
import { DASH, percent } from '../../../i18n/numbers.js';
import {
  comparedSplits,
  decimalsFor,
  describeFinding,
  economyRows,
  roundSplit,
  techniqueCells,
} from '../../../i18n/sentences/insights.js';
import { bestFigures } from '../../../i18n/sentences/records.js';
import { type Category, statisticsOf } from '../../../play/history/statistics.js';
import type { Summary } from '../../../play/history/summary.js';
import { bestsOf } from '../../../play/progress/bests.js';
import { trendOf } from '../../../play/progress/trend.js';
import { indent, paragraphs, printedWidth, table } from '../../output/text.js';
import { formatDate, formatGameDate, formatStatistics, shortId } from '../records.js';
import { formatSplit } from '../time-split.js';
import { categoryTitle, type ProgressText, section, sentence } from './text.js';
import { formatTimeByThreeBV, formatTrend } from './times.js';

const MOMENTS_SHOWN = 2;

const reviewCommand = ({ gameId, move }: Moment): string =>
  `demine review ${shortId(gameId)} --move ${move + 1}`;

function formatFindings(
  { list, winsNeeded, recentGames }: Findings,
  { insights: t }: ProgressText,
): string[] {
  if (list.length === 0)
    return section(t.findingsTitle, sentence(winsNeeded > 0 ? t.tooFewWins(winsNeeded) : t.nothingStandsOut));
  const lines = list.flatMap((finding) => {
    const { text, advice } = describeFinding(finding, t);
    return [
      ...sentence(text),
      ...sentence(advice),
      ...indent(finding.moments.slice(0, MOMENTS_SHOWN).map(reviewCommand)),
    ];
  });
  if (winsNeeded > 0) lines.push(t.tooFewWinsForTime(winsNeeded));
  return section(`${t.findingsTitle} · ${t.findingsBasis(recentGames)}`, lines);
}

function formatBests(games: readonly Summary[], t: ProgressText): string[] {
  const statistics = statisticsOf(games);
  const rows = bestFigures(bestsOf(games), t).map(({ label, value, game }) =>
    game
      ? [label, value, formatGameDate(game), game.source?.program ?? '', shortId(game.id)]
      : [label, value],
  );
  const note = statistics.imported > 0 ? sentence(t.importsApart) : [];
  return section(t.statisticsTitle, [...table(rows, [1]), '', ...formatStatistics(statistics, t), ...note]);
}

function formatTime(time: TimeReport, { insights: t, columns }: ProgressText): string[][] {
  const { all, periods } = time;
  const splits = comparedSplits(time, t);
  const headings = [columns.until, ...CAUSES.map((cause) => t.causes[cause].name), t.meanTime];
  const rows = periods.map((period) => {
    const { parts, total } = roundSplit(period, decimalsFor(all.totalMs));
    return [period.to > 0 ? formatDate(period.to) : DASH, ...CAUSES.map((cause) => parts[cause]), total];
  });
  return [
    section(`${t.timeTitle} · ${t.timeBasis(all.wins)}`, formatSplit(splits, t.meanTime, t)),
    rows.length > 0
      ? section(
          `${t.overTimeTitle} · ${t.overTimeBasis(periods[0].wins)}`,
          table([headings, ...rows], [1, 2, 3, 4, 5, 6]),
        )
      : [],
  ];
}

function formatBreakdown(
  { games, time, economy, losses, techniques }: BoardReport,
  text: ProgressText,
): string[][] {
  if (games === 0) return [];
  const t = text.insights;
  const clicks = economy
    ? economyRows(economy, t).map(({ name, mean, about }) => [name, mean.toFixed(1), about])
    : [];
  const lost = losses.map(({ cause, games, share, moments }) => [
    t.losses[cause].name,
    String(games),
    percent(share),
    reviewCommand(moments[0]),
  ]);
  const used = [
    Object.values(t.techniqueHeadings),
    ...techniques.filter(({ moves }) => moves > 0).map((one) => techniqueCells(one, t)),
  ];
  return [
    ...(time ? formatTime(time, text) : []),
    section(`${t.clicksTitle} · ${t.clicksBasis}`, table(clicks, [1])),
    section(t.lossesTitle, lost.length > 0 ? table(lost, [1, 2]) : [t.noLosses]),
    used.length > 1
      ? section(t.techniquesTitle, [...table(used, [1, 2, 3]), ...sentence(t.techniquesNote)])
      : [],
  ];
}

/** Without a `report`, it has only what the summaries tell. */
export function formatProgress(
  category: Category,
  report: BoardReport | undefined,
  t: ProgressText,
): string[] {
  const title = categoryTitle(category, t);
  return paragraphs([
    [title, '='.repeat(printedWidth(title))],
    report ? formatFindings(report.findings, t) : [],
    formatBests(category.games, t),
    section(t.trendTitle, formatTrend(trendOf(category.games), t)),
    section(t.threeBVTitle, formatTimeByThreeBV(category.games, t)),
    ...(report ? formatBreakdown(report, t) : []),
  ]);
}
