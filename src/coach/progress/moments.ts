/** Picks real moves from the player's games, to show a cause, a loss or a technique. Each is from another game. */
import type { Technique } from '../technique.js';
import type { AnalysedGame } from './game-analysis.js';
import type { LossCause } from './moves/played-move.js';
import type { Moment } from './report-types.js';
import type { Cause } from './time/causes.js';
import type { Win } from './wins.js';

const MAX_MOMENTS = 5;
/** Slow moves are picked from this many of the latest games that have one. */
const RECENT_EXAMPLES = 50;

type SlowMove = Required<Moment>;

/** The newest first. */
function latest<Game, Found>(
  games: readonly Game[],
  count: number,
  find: (game: Game) => Found | null,
): Found[] {
  const found: Found[] = [];
  for (let at = games.length - 1; at >= 0 && found.length < count; at--) {
    const one = find(games[at]);
    if (one) found.push(one);
  }
  return found;
}

function slowest<Game>(games: readonly Game[], find: (game: Game) => SlowMove | null): Moment[] {
  return latest(games, RECENT_EXAMPLES, find)
    .sort((a, b) => b.ms - a.ms)
    .slice(0, MAX_MOMENTS);
}

/** An idle gap shows little about its cause, so such gaps are picked only if there is no other. */
export function causeMoments(wins: readonly Win[], cause: Cause): Moment[] {
  const pick = (allowsIdle: boolean): Moment[] =>
    slowest(wins, ({ game: { id, date, examples }, idle }) => {
      if (!examples[cause]) return null;
      const [move, ms] = examples[cause];
      return allowsIdle || idle.every(([idleMs]) => idleMs !== ms) ? { gameId: id, date, move, ms } : null;
    });
  const active = pick(false);
  return active.length > 0 ? active : pick(true);
}

export function lossMoments(games: readonly AnalysedGame[], cause: LossCause): Moment[] {
  return latest(games, MAX_MOMENTS, ({ id, date, analysis: { loss } }) =>
    loss?.cause === cause ? { gameId: id, date, move: loss.index } : null,
  );
}

export function mistakeMoments(games: readonly AnalysedGame[], technique: Technique): Moment[] {
  return latest(games, MAX_MOMENTS, ({ id, date, analysis }) => {
    const [, mistakes, move] = analysis.techniques[technique] ?? [0, 0, 0];
    return mistakes > 0 ? { gameId: id, date, move } : null;
  });
}

export function techniqueMoments(games: readonly AnalysedGame[], technique: Technique): Moment[] {
  const slowMoves = slowest(games, ({ id, date, analysis }) => {
    const [moves, mistakes, move, ms] = analysis.techniques[technique] ?? [0, 0, 0, 0];
    return moves > 0 && mistakes === 0 ? { gameId: id, date, move, ms } : null;
  });
  return [...mistakeMoments(games, technique), ...slowMoves].slice(0, MAX_MOMENTS);
}
