/** The report of `demine progress` on each board and mode. It first analyses the games that have no cached analysis. */
import type { BoardReport } from '../../../coach/progress/report-types.js';
import { byCause } from '../../../coach/progress/time/causes.js';
import { levelOf, makeBoard } from '../../../engine/board.js';
import { PROGRESS_MESSAGES } from '../../../i18n/catalogues/progress.js';
import { describeFinding } from '../../../i18n/sentences/insights.js';
import { type Category, categoriesOf, statisticsOf } from '../../../play/history/statistics.js';
import { efficiencyOf, type Summary, speedOf } from '../../../play/history/summary.js';
import { AnalysisCache } from '../../../play/progress/analysis-cache.js';
import { bestsOf } from '../../../play/progress/bests.js';
import { trendOf } from '../../../play/progress/trend.js';
import { paragraphs } from '../../../terminal/output/text.js';
import { formatProgress } from '../../../terminal/reports/progress/progress.js';
import type { ProgressText } from '../../../terminal/reports/progress/text.js';
import { print } from '../../platform/files.js';
import type { LocalPlayer } from '../../platform/local-player.js';
import { ProgressLine } from '../../platform/progress-line.js';

/** Ctrl+C may end it at any moment, as the cache saves as it goes. */
async function analyse(
  player: LocalPlayer,
  games: readonly Summary[],
  t: ProgressText,
): Promise<AnalysisCache> {
  const cache = new AnalysisCache(player.history);
  const line = process.stderr.isTTY ? new ProgressLine() : null;
  const { unreadable } = await cache.fill(games, {
    onProgress: ({ done, total }) =>
      done < total && line?.show(player.printable(t.insights.analysing(done, total))),
  });
  line?.wipe();
  if (unreadable > 0) player.warn(t.insights.notAnalysed(unreadable));
  return cache;
}

function summaryAsJson({ board, mode, games }: Category): object {
  const { time, noFlagTime, speed, efficiency } = bestsOf(games);
  const { imported, winRate, streak, bestStreak } = statisticsOf(games);
  const { records, medians } = trendOf(games);
  return {
    board: makeBoard(board),
    level: levelOf(board),
    mode,
    games: games.length,
    won: games.filter(({ result }) => result === 'won').length,
    ...{ imported, winRate, streak, bestStreak },
    bestTime: time?.time ?? null,
    bestNoFlagTime: noFlagTime?.time ?? null,
    bestSpeed: speed && speedOf(speed),
    bestEfficiency: efficiency && efficiencyOf(efficiency),
    medianTime: medians.at(-1) ?? null,
    bestTimes: records.map(({ id, date, time }) => ({ id, date: date > 0 ? new Date(date) : null, time })),
  };
}

/** Moves are numbered from 1, as `demine review --move` takes them. */
function reportAsJson({ time, economy, losses, techniques, findings }: BoardReport, t: ProgressText): object {
  return {
    meanTime: time?.all.totalMs ?? null,
    timeSpent: time?.all.timeSpent ?? byCause([0, 0, 0, 0, 0]),
    fastestTimeSpent: time?.fastest?.timeSpent ?? null,
    periods: (time?.periods ?? []).map(({ to, wins, timeSpent }) => ({
      to: to > 0 ? new Date(to) : null,
      wins,
      timeSpent,
    })),
    economy,
    losses: losses.map(({ cause, games }) => ({ cause, games })),
    techniques: techniques.map(({ technique, moves, mistakes, lostMsPerGame }) => ({
      technique,
      moves,
      mistakes,
      lostMsPerGame,
    })),
    findings: findings.list.map((finding) => ({
      ...describeFinding(finding, t.insights),
      moments: finding.moments.map(({ gameId, move }) => ({ id: gameId, move: move + 1 })),
    })),
    winsNeeded: findings.winsNeeded,
  };
}

export async function printReports(
  player: LocalPlayer,
  games: readonly Summary[],
  { techniques, json }: { techniques: boolean; json?: boolean },
): Promise<void> {
  const t = { ...player.t, ...PROGRESS_MESSAGES[player.language] };
  const cache = techniques ? await analyse(player, games, t) : null;
  const reports = categoriesOf(games).map((category) => ({
    category,
    report: cache?.report(category.games),
  }));
  if (json) {
    const objects = reports.map(({ category, report }) => ({
      ...summaryAsJson(category),
      ...(report && reportAsJson(report, t)),
    }));
    await print(player.formatResult([], objects));
  } else {
    const blocks = reports.map(({ category, report }) => formatProgress(category, report, t));
    await print(player.formatResult(paragraphs([...blocks, [t.idTip]]), []));
  }
}
