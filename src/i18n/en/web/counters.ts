/** The counters beside the board, and the line that sums up a sitting. */
import type { CounterName } from '../../../play/settings/settings.js';
import { plural } from '../plural.js';

export const counters = {
  name: 'Counters beside the board',
  labels: {
    clicks: 'Clicks',
    clickRate: 'Clicks/s',
    threeBV: '3BV',
    speed: '3BV/s',
    efficiency: 'Efficiency',
    stnb: 'STNB',
    estimatedTime: 'Est. time',
  } satisfies Record<CounterName, string>,
  abouts: {
    clicks: 'All your clicks, whether or not they did anything.',
    clickRate: 'Your clicks in each second.',
    threeBV: 'The fewest clicks that clear the board without flags.',
    speed: 'The 3BV that you solve in each second.',
    efficiency: 'The 3BV that you solve with each click.',
    stnb: 'A rating of speed, on Beginner 8×8, Intermediate and Expert.',
    estimatedTime: 'How long the whole board would have taken at your speed.',
  } satisfies Record<CounterName, string>,
  atEnd: 'These appear when the game ends:',
  live: 'Show them during the game too',
  liveAbout: 'They tell something about the hidden mines, so the game is not ranked.',

  sitting: (played: number, won: number): string => `This sitting: ${plural(played, 'game')}, ${won} won.`,
  best: (board: string, time: string): string => `${board} best ${time}`,
  mean: (time: string): string => `mean ${time}`,
};
