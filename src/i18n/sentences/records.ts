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
