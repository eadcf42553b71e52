/** Makes endgames from seeded Expert games: positions with no safe cell, and a number of layouts within a range. */
import { LEVELS } from '../../../src/engine/board.js';
import type { Position } from '../../../src/engine/cell.js';
import { createBot } from '../../../src/solver/bot.js';
import { SAFE } from '../../../src/solver/deduction/knowledge.js';
import { FULL_COUNTING_BUDGET } from '../../../src/solver/effort.js';
import { playGame } from '../../../src/solver/match.js';
import { withSolver } from '../../../src/solver/solver.js';

/** The number of layouts, or NaN if a cell is safe. */
function layoutsAtGuess(position: Position): number {
  return withSolver(position, (solver) => {
    solver.proveByCounting(position, { budget: FULL_COUNTING_BUDGET });
    return solver.knowledge.state.includes(SAFE) ? Number.NaN : solver.counter.layouts;
  });
}

/** Each game gives at most one: its first with more than `above` layouts and at most `upTo`. */
export function expertEndgames(seed: string, count: number, [above, upTo]: readonly number[]): Position[] {
  const bot = createBot({ effort: 'fast', firstClick: 'opening' });
  const endgames: Position[] = [];
  for (let game = 0; endgames.length < count; game++) {
    const before = endgames.length;
    playGame({ board: LEVELS.expert, firstClick: 'opening', seed }, game, (position) => {
      const cells = bot(position);
      const layouts = cells.length === 1 && endgames.length === before ? layoutsAtGuess(position) : 0;
      if (layouts > above && layouts <= upTo) endgames.push(position);
      return cells;
    });
  }
  return endgames;
}
