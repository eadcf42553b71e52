/** The output of `demine solve`. */
import type { Edge } from '../../../engine/region.js';
import { coach } from '../coach.js';

export const solve = {
  proof: (page: number, pages: number): string =>
    pages === 1 ? 'Proof:' : `Proof, step ${page} of ${pages}:`,
  legend: (safe: number, mines: number): string =>
    `S is proven safe (${safe}), * a proven mine (${mines}), and a percentage the chance of a mine.`,
  legendWithoutOdds: (safe: number, mines: number): string =>
    `S is proven safe (${safe}), * a proven mine (${mines}), and # is not settled.`,
  total: (mines: number): string => `Mines: ${mines}`,
  noTotal: 'The mine total is not known, so there are no odds. Give it with --mines.',
  assumedTotal: (mines: number): string =>
    `The board is assumed to have ${mines} mines. If not, give --mines with the number, or with "unknown".`,
  cut: (edges: readonly Edge[]): string =>
    `The board goes on beyond these edges, so there are no odds: ${edges.join(', ')}. --cut changes that.`,
  zeroSign: (sign: string, choices: readonly string[]): string => {
    const others = choices.filter((choice) => choice !== sign).map((choice) => `--zero ${choice}`);
    const reading =
      sign === '0'
        ? 'No sign but 0 is read as an open zero'
        : `${sign === 'space' ? 'A blank' : `"${sign}"`} is read as an open zero`;
    return `${reading}. If that is wrong, give ${others.join(' or ')}.`;
  },
  uncertain: 'Check these cells against the picture',
  nothingSafe: 'These numbers alone prove no cell safe.',
  estimated: 'The position is too tangled to count, so the percentages are estimates. The proofs hold.',
  wrongFlag: (place: string): string => `${place} has a flag, but is safe.`,
  cleared: coach.remarks.cleared,
  safeMove: (place: string): string => `Best move: ${place.toLowerCase()}, which is safe.`,
  guess: (place: string, risk: string): string =>
    `Best move: ${place.toLowerCase()}, a guess with a ${risk} chance of a mine.`,
  wins: (chance: string): string => `Perfect play from here wins ${chance} of the time.`,
  searched: (layouts: string): string => `That is exact: all ${layouts} layouts were searched.`,
  notSearched: (layouts: string): string =>
    `That choice is an estimate. --exact searches all ${layouts} layouts.`,
  tooManyLayouts: (layouts: string, cells: number): string =>
    `That choice is an estimate. The position is too large to solve exactly: the limits are ${layouts} layouts and ${cells} undecided cells.`,
  searching: (share: string): string => `${share}. Ctrl+C cancels.`,
  guessColumns: ['Guess', 'Risk', 'Win chance'],
  otherGuesses: (guesses: number): string =>
    `--json also lists the other ${guesses === 1 ? 'guess' : `${guesses} guesses`}.`,
  unratedGuesses: 'Some guesses took too long to rate. --exact rates them all.',
};
