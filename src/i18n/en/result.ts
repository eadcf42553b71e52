/** The result of a finished game: its figures, how it ranks, and the prompt for the player's name. */

import type { UnrankedReason } from '../../play/history/unranked.js';
import { play } from './play.js';
import { plural } from './plural.js';

/** These stand apart, as `<demine-board>` needs nothing else of this file. */
export const results = { won: 'You won!', lost: 'You hit a mine', 'gave-up': 'You gave up' };

export const result = {
  results,
  figures: { time: 'Time', speed: '3BV/s', efficiency: 'Efficiency' },
  unrankedReasons: {
    training: 'training game',
    contest: 'contest game',
    custom: 'custom board',
    'house-rules': 'house rules',
    graded: 'chosen logic',
    ranged: 'chosen 3BV',
    retried: 'retried board',
    chosen: 'chosen seed or layout',
    shared: 'shared board',
    daily: 'daily board',
    paused: 'paused',
    assisted: 'played with help',
    bot: 'played by the bot',
    'one-click': 'won by the first click',
  } satisfies Record<UnrankedReason, string>,
  unranked: (why: readonly UnrankedReason[]): string =>
    `Not ranked: ${why.map((reason) => result.unrankedReasons[reason]).join(', ')}`,
  mistakes: (count: number): string => (count === 0 ? 'No mistakes' : plural(count, 'mistake')),
  firstBest: 'New best on this device',
  newBest: (by: number): string => `New best on this device, by ${play.time(by)}`,
  yourBest: (best: number): string => `Your best is ${play.time(best)}`,
  bestTimesPlace: (place: number): string => `No. ${place} on this device`,
  yourName: 'Your name',
  nameTooLong: (most: number): string => `A name can have at most ${most} characters.`,
};
