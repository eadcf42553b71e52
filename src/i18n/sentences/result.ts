/** What every front end says in the same way, put together from the shared messages. */
import type { Board } from '../../engine/board.js';
import { mostMines } from '../../engine/deal.js';
import { hasCode } from '../../engine/error.js';
import type { HouseRules } from '../../engine/rules.js';
import type { Outcome } from '../../play/game/outcome.js';
import type { SavedGame } from '../../play/game/saved-games.js';
import { MAX_SKIPPED_LINES } from '../../play/history/history-file.js';
import type { Statistics } from '../../play/history/statistics.js';
import { efficiencyOf, type Summary, speedOf } from '../../play/history/summary.js';
import type { game } from '../en/game-menu.js';
import type { first } from '../en/play.js';
import type { hall } from '../en/shared-hall.js';
import { decimal, percent } from '../numbers.js';

type Messages = typeof game;

export type Figure = [label: string, value: string];

export function resultFigures(summary: Summary, t: typeof first): Figure[] {
  const { result, time, solved, threeBV } = summary;
  return [
    [t.figures.time, t.time(time)],
    ['3BV', result === 'won' ? String(threeBV) : `${solved}/${threeBV}`],
    [t.figures.speed, decimal(speedOf(summary))],
    [t.figures.efficiency, percent(efficiencyOf(summary))],
  ];
}

/** The time against the personal best, the place that it earned, or why it is not ranked. */
export function rankingRemarks({ summary, standing, daily }: Outcome, t: typeof first): string[] {
  const ranked = summary.unranked.length === 0;
  const remarks = ranked ? [] : [t.unranked(summary.unranked)];
  if (daily) return [t.dailyStreak(daily.streak), ...remarks];
  if (!standing) return remarks;
  const { best, place } = standing;
  if (best === null) remarks.push(...(ranked ? [t.firstBest] : []));
  else remarks.push(ranked && summary.time < best ? t.newBest(best - summary.time) : t.yourBest(best));
  if (place && summary.listed) remarks.push(t.hallPlace(place));
  return remarks;
}

export function statisticsFigures(statistics: Statistics, { statistics: t }: Messages): Figure[] {
  return [
    [t.played, String(statistics.played)],
    [t.winRate, percent(statistics.winRate)],
    [t.speed, decimal(statistics.speed)],
    [t.streak, String(statistics.streak)],
    [t.bestStreak, String(statistics.bestStreak)],
    [t.efficiency, percent(statistics.efficiency)],
    ...(statistics.wonWithHelp > 0 ? [[t.wonWithHelp, String(statistics.wonWithHelp)] as Figure] : []),
  ];
}

/** What a saved game is, and how far it has got. */
export function describeSavedGame(
  { recording: { board, mode, origin, date }, time }: SavedGame,
  t: Messages & { readonly hall: typeof hall },
): [name: string, state: string] {
  const begun = new Intl.DateTimeFormat(t.locale, { dateStyle: 'medium', timeStyle: 'short' }).format(date);
  return [
    origin === 'daily' ? t.hall.daily.name : `${t.boardName(board)} · ${t.modes[mode].name}`,
    `${time === null ? t.notStarted : t.time(time)} · ${begun}`,
  ];
}

/** Why a history file was refused, or null for an error of another kind. */
export function describeImportError(error: unknown, { importErrors: t }: Messages): string | null {
  if (hasCode(error, 'too-large')) return t.tooDamaged(MAX_SKIPPED_LINES);
  if (hasCode(error, 'newer-version')) return t.newer;
  return hasCode(error, 'unknown-format') ? t.unknown : null;
}

/** Why the board cannot be dealt under these rules, if it cannot. */
export function tooDenseMessage(board: Board, rules: HouseRules, t: Messages): string | null {
  const most = mostMines(board, rules);
  return rules.spread && board.mines > most ? t.tooDense(board, rules.spread, most) : null;
}
