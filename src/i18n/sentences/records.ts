/** Puts a player's statistics, and the errors of importing a history file, into words. */

import { hasCode } from '../../engine/error.js';
import { MAX_SKIPPED_LINES } from '../../play/history/history-file.js';
import type { Statistics } from '../../play/history/statistics.js';
import type { CommonMessages } from '../en/common.js';
import { decimal, percent } from '../numbers.js';
import type { Figure } from './result.js';

export function statisticsFigures(statistics: Statistics, { statistics: t }: CommonMessages): Figure[] {
  const figures: Figure[] = [
    [t.played, String(statistics.played)],
    [t.winRate, percent(statistics.winRate)],
    [t.speed, decimal(statistics.speed)],
    [t.streak, String(statistics.streak)],
    [t.bestStreak, String(statistics.bestStreak)],
    [t.efficiency, percent(statistics.efficiency)],
  ];
  if (statistics.wonWithHelp > 0) figures.push([t.wonWithHelp, String(statistics.wonWithHelp)]);
  return figures;
}

/** Says why a history file was refused. Returns null for an error of another kind. */
export function describeImportError(error: unknown, { importErrors: t }: CommonMessages): string | null {
  if (hasCode(error, 'too-large')) return t.tooDamaged(MAX_SKIPPED_LINES);
  if (hasCode(error, 'newer-version')) return t.newer;
  return hasCode(error, 'unknown-format') ? t.unknown : null;
}
