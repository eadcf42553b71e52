/** The one rule for which games are analysed. It does not load the solver. */
import { MAX_REVIEWED_MOVES } from '../../coach/limits.js';
import { isUnaided } from '../history/statistics.js';
import type { Summary } from '../history/summary.js';

/**
 * A game shows how the player plays only if they played it alone, on a layout that they did not know. It must also be
 * short enough to review, as the report leads to its moves.
 */
export function countsForAnalysis(game: Summary): boolean {
  return isUnaided(game) && game.clicks > 0 && game.clicks <= MAX_REVIEWED_MOVES;
}
