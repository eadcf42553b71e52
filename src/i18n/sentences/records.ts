import type { Statistics } from '../../play/history/statistics.js';
import { efficiencyOf, type Summary, speedOf } from '../../play/history/summary.js';
import type { Bests } from '../../play/progress/bests.js';
import type { CommonMessages } from '../en/common.js';
import { DASH, decimal, percent } from '../numbers.js';
import type { Figure } from './result.js';

export function statisticsFigures(statistics: Statistics, { statistics: t }: CommonMessages): Figure[] {
  const speed: Figure = [t.speed, decimal(statistics.speed)];
  const efficiency: Figure = [t.efficiency, percent(statistics.efficiency)];
  const figures: Figure[] =
    statistics.played === 0 && statistics.imported > 0
      ? [speed, efficiency]
      : [
          [t.played, String(statistics.played)],
          [t.winRate, percent(statistics.winRate)],
          speed,
          [t.streak, String(statistics.streak)],
          [t.bestStreak, String(statistics.bestStreak)],
          efficiency,
        ];
  if (statistics.wonWithHelp > 0) figures.push([t.wonWithHelp, String(statistics.wonWithHelp)]);
  if (statistics.imported > 0) figures.push([t.imported, String(statistics.imported)]);
  return figures;
}

/** A personal best in words. Without a game that holds it, its value is a dash. */
export interface BestFigure {
  readonly label: string;
  readonly value: string;
  readonly game: Summary | null;
}

export function bestFigures(bests: Bests, t: CommonMessages): BestFigure[] {
  const figure = (key: keyof Bests, format: (game: Summary) => string): BestFigure => {
    const game = bests[key];
    return { label: t.bests[key], value: game ? format(game) : DASH, game };
  };
  return [
    figure('time', ({ time }) => t.time(time)),
    figure('noFlagTime', ({ time }) => t.time(time)),
    figure('speed', (game) => decimal(speedOf(game))),
    figure('efficiency', (game) => percent(efficiencyOf(game))),
  ];
}
