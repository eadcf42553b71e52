/** The words that the Progress screen and `demine progress` share, apart from those of the analysis. */
import { plural } from './plural.js';

export const progressHeadings = {
  statisticsTitle: 'Bests and statistics',
  trendTitle: 'How your times have changed',
  threeBVTitle: 'Time against 3BV',
  rollingMedian: (wins: number): string => `Median of the last ${wins}`,
  gameCount: (games: number): string => plural(games, 'game'),
  noMatch: 'No game matches these filters.',
};
