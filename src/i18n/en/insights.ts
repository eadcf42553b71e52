/** The English words for where a game's time goes and why games are lost, which every front end shares. */
import type { LossCause } from '../../coach/progress/moves/played-move.js';
import type { Technique } from '../../coach/technique.js';
import { shortSeconds } from '../numbers.js';

export const insights = {
  seconds: (time: number): string => `${shortSeconds(time)} s`,

  timeTitle: 'Where the time goes',
  causes: {
    pace: { name: 'Pace', about: 'Plain moves, one next to another' },
    travel: { name: 'Travel', about: 'Finding the next move further away' },
    wastedClicks: { name: 'Wasted clicks', about: 'Clicks that changed nothing' },
    logic: { name: 'Logic', about: 'Moves that take more than one number' },
    guessing: { name: 'Guessing', about: 'Making up your mind to guess' },
  },
  allWins: 'All wins',
  fastestFifth: 'Fastest fifth',
  meanTime: 'Mean time',

  lossesTitle: 'Why games are lost',
  losses: {
    'provable-mine': { name: 'Provable mine', about: 'The numbers showed that it was a mine' },
    'needless-guess': { name: 'Needless guess', about: 'Another cell was provably safe' },
    'wrong-flag': { name: 'Wrong flag', about: 'A chord trusted a flag that was wrong' },
    'forced-guess': { name: 'Forced guess', about: 'Nothing was safe, so it was bad luck' },
    'first-click': { name: 'First click', about: 'The first cell was a mine' },
    undecided: { name: 'Undecided', about: 'Nothing could be proven about the move' },
  } satisfies Record<LossCause, object>,

  techniquesTitle: 'Techniques',
  techniques: {
    single: 'One number',
    '1-1': '1-1',
    '1-2': '1-2',
    '1-2-1': '1-2-1',
    '1-2-2-1': '1-2-2-1',
    pair: 'Two numbers',
    deep: 'Three or more',
    'mine-count': 'Mine count',
  } satisfies Record<Technique, string>,
  techniqueHeadings: { technique: 'Technique', moves: 'Moves', mistakes: 'Mistakes', time: 'Time a game' },

  findingsTitle: 'What slows you down',
};
