/** The personal bests of one board and mode, imported games included. */
import { efficiencyOf, type Summary, speedOf } from '../history/summary.js';

/**
 * Whether a game can be a personal best: a ranked win. A custom board is never ranked, but has bests of its own, which
 * a game that the first click won cannot set.
 */
export function canBeBest({ result, unranked, clicks }: Summary): boolean {
  return result === 'won' && unranked.every((reason) => reason === 'custom' && clicks > 1);
}

/** The game that holds each best, or null if there is none yet. */
export interface Bests {
  readonly time: Summary | null;
  readonly noFlagTime: Summary | null;
  readonly speed: Summary | null;
  readonly efficiency: Summary | null;
}

/** Of equal scores, the first counts. */
function highest(games: readonly Summary[], scoreOf: (game: Summary) => number | null): Summary | null {
  let best: Summary | null = null;
  let bestScore = Number.NEGATIVE_INFINITY;
  for (const game of games) {
    const score = scoreOf(game);
    if (score !== null && score > bestScore) [best, bestScore] = [game, score];
  }
  return best;
}

/** `games` are those of one board and mode, in the order played. */
export function bestsOf(games: readonly Summary[]): Bests {
  const wins = games.filter(canBeBest);
  return {
    time: highest(wins, ({ time }) => -time),
    noFlagTime: highest(wins, ({ time, noFlags }) => (noFlags ? -time : null)),
    speed: highest(wins, speedOf),
    efficiency: highest(wins, efficiencyOf),
  };
}
