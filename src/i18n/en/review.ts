/** The English messages of a game's review, which every front end shares. */
import type { Judgement } from '../../coach/review/judge.js';
import type { Hesitation } from '../../coach/review/review.js';
import { chance, count, shortSeconds } from '../numbers.js';
import { plural } from './plural.js';

export const review = {
  name: 'Review',
  judgements: {
    proven: { name: 'Proven', about: 'What was shown proved this move right.' },
    forced: { name: 'Forced guess', about: 'No cell was provably safe.' },
    needless: { name: 'Needless guess', about: 'Another cell was provably safe.' },
    blunder: { name: 'Provable mine', about: 'This opened a cell that was provably a mine.' },
    'wrong-flag': { name: 'Wrong flag', about: 'There is no mine under this flag.' },
    'lucky-flag': { name: 'Lucky flag', about: 'The flag is right, but nothing proved it yet.' },
    'unproven-flag': {
      name: 'Unproven flag',
      about: 'Nothing proved this flag yet. Show the mines to see if it is right.',
    },
    wasted: { name: 'Wasted click', about: 'It opened no cell and placed no flag.' },
    first: { name: 'First click', about: 'The first click is never a guess.' },
    undecided: { name: 'Undecided', about: 'Nothing could be proven about this move.' },
  } satisfies Record<Judgement, object>,
  risk: (risk: number): string => `${chance(risk)} risk`,
  move: (number: number): string => `Move ${number}`,
  survival: (share: number, approximate: boolean): string =>
    share === 1
      ? `No ${approximate ? 'known ' : ''}risk was taken.`
      : `The chance of surviving the guesses taken was ${approximate ? 'about ' : ''}${chance(share)}.`,
  findings: (total: number): string =>
    total > 0 ? `${plural(total, 'finding')} to look at.` : 'No guess, mistake or hesitation was found.',
  findingOf: (number: number, total: number): string => `Finding ${number} of ${total}`,
  hesitations: 'Longest hesitations',
  hesitated: (duration: number): string => `Hesitated for ${shortSeconds(duration)} s`,
  safeCells: ({ safe }: Hesitation): string => {
    if (safe === null) return 'undecided';
    return safe === 0 ? 'nothing was provably safe' : `${plural(safe, 'cell')} provably safe`;
  },
  seconds: (time: number): string => `${shortSeconds(time)} s`,
  moveKinds: { open: 'Open', mark: 'Flag', chord: 'Chord' },
  played: {
    open: (place: string): string => `Opened ${place.toLowerCase()}`,
    mark: (place: string): string => `Marked ${place.toLowerCase()}`,
    chord: (place: string): string => `Chorded on ${place.toLowerCase()}`,
  },
  pageOf: (page: number, pages: number): string => `Page ${page} of ${pages}`,
  moveTip: 'Add --move and a number for the proof behind a move, or the best guess.',
  tooLong: (most: number): string => `A game of more than ${count(most)} clicks is too long to review.`,
  showMines: 'Show the mines',
  unfinished: 'Unfinished',
};
