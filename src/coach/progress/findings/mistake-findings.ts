/** Finds an avoidable cause of losses, and a technique, that go wrong too often to be bad luck. */
import { TECHNIQUES } from '../../technique.js';
import type { AnalysedGame } from '../game-analysis.js';
import { lossMoments, mistakeMoments } from '../moments.js';
import type { LossFinding, TechniqueFinding } from '../report-types.js';
import { ratio, sumOf } from '../time/arithmetic.js';
import { estimate, lowerBound } from './jackknife.js';

const AVOIDABLE = ['provable-mine', 'needless-guess', 'wrong-flag'] as const;
/** Up to this share of games lost to one cause, or of one technique's moves gone wrong, they are ordinary slips. */
const ORDINARY_RATE = 0.05;
/** A rate must pass the ordinary one by this many standard errors to be a habit. */
const STANDARD_ERRORS = 3;
/** A mistake must occur in this many games to be a habit. */
const MIN_GAMES_WITH_MISTAKE = 5;

/** The total failures and tries, if failures are surely more common than ordinary slips. */
function habitIn(
  counts: readonly (readonly [tries: number, failures: number, ...number[]])[],
): [number, number] | null {
  const totals = (some: typeof counts): [number, number] => [
    sumOf(some, ([, failures]) => failures),
    sumOf(some, ([tries]) => tries),
  ];
  if (counts.filter(([, failures]) => failures > 0).length < MIN_GAMES_WITH_MISTAKE) return null;
  const [rate] = estimate(counts, (some) => [ratio(...totals(some))]);
  return lowerBound(rate, STANDARD_ERRORS, counts.length) > ORDINARY_RATE ? totals(counts) : null;
}

/** The most frequent cause first. */
export function findLossFindings(games: readonly AnalysedGame[]): LossFinding[] {
  return AVOIDABLE.flatMap((cause): LossFinding | [] => {
    const habit = habitIn(games.map(({ analysis }) => [1, Number(analysis.loss?.cause === cause)]));
    if (!habit) return [];
    return { kind: 'loss', cause, lost: habit[0], games: games.length, moments: lossMoments(games, cause) };
  }).sort((a, b) => b.lost - a.lost);
}

/** The technique with the most mistakes first. */
export function findTechniqueFindings(games: readonly AnalysedGame[]): TechniqueFinding[] {
  return TECHNIQUES.flatMap((technique): TechniqueFinding | [] => {
    const habit = habitIn(games.map(({ analysis }) => analysis.techniques[technique] ?? [0, 0]));
    if (!habit) return [];
    const [mistakes, moves] = habit;
    return { kind: 'technique', technique, mistakes, moves, moments: mistakeMoments(games, technique) };
  }).sort((a, b) => b.mistakes - a.mistakes);
}
