/** The output of `demine solve`. */
import { coach } from '../coach.js';

export const solve = {
  proof: (page: number, pages: number): string =>
    pages === 1 ? 'Proof:' : `Proof, step ${page} of ${pages}:`,
  legend: (safe: number, mines: number): string =>
    `S is proven safe (${safe}), * a proven mine (${mines}), and a percentage the chance of a mine.`,
  estimated: 'The position is too tangled to count, so the percentages are estimates. The proofs hold.',
  wrongFlag: (place: string): string => `${place} has a flag, but is safe.`,
  cleared: coach.remarks.cleared,
  safeMove: (place: string): string => `Best move: ${place.toLowerCase()}, which is safe.`,
  guess: (place: string, risk: string): string =>
    `Best move: ${place.toLowerCase()}, a guess with a ${risk} chance of a mine.`,
  wins: (chance: string): string => `Perfect play from here wins ${chance} of the time.`,
};
