/** Plans the bot's moves for a player who is watching. Each is near the one before, to be easy to follow. */
import { bestMove } from '../solver/guessing/best-move.js';
import { analyse } from '../solver/solver.js';
import { chancesFrom } from './chances.js';
import { nearestFirst } from './distance.js';
import { letteredMark, linePage, type Page } from './explanation/page.js';
import { COACH_EFFORT } from './limits.js';
import type { Situation } from './situation.js';

/** The bot plans no more moves than this at once, because each one sorts all those that are left. */
const MAX_PLANNED = 200;

export interface PlannedMove {
  readonly cell: number;
  /** What the cell is to become. */
  readonly want: 'open' | 'flag' | 'no-flag';
  /** The page that announces a guess. */
  readonly page?: Page;
}

/** The bot first takes off the flags that it cannot prove. Then it plays the proven cells, or else makes one guess. */
export function plan(situation: Situation): PlannedMove[] {
  const { position, flags, near } = situation;
  const analysis = analyse(position);
  const [flagged, mines] = [new Set(flags), new Set(analysis.mines)];
  const moves = flags
    .filter((cell) => !mines.has(cell))
    .map((cell): PlannedMove => ({ cell, want: 'no-flag' }));
  const proven = [...analysis.mines.filter((cell) => !flagged.has(cell)), ...analysis.safe];
  if (proven.length === 0) {
    const { cell, mineProbability: risk } = bestMove(position, { effort: COACH_EFFORT });
    const { approximate } = chancesFrom(situation, analysis);
    const page = linePage({ kind: 'bot-guess', risk, approximate }, letteredMark('group', [cell]));
    return [...moves, { cell, want: 'open', page }];
  }
  for (let left = nearestFirst(position, proven, near).slice(0, MAX_PLANNED); left.length > 0; ) {
    const [cell, ...rest] = left;
    moves.push({ cell, want: mines.has(cell) ? 'flag' : 'open' });
    left = nearestFirst(position, rest, cell);
  }
  return moves;
}
