import { expect, test } from 'vitest';
import { matchLayout } from '../../../solver/match.js';
import { judgeLoss } from './losses.js';

test('a loss in a position that is too hard to count is undecided', () => {
  const match = { board: { width: 60, height: 60, mines: 1400 }, firstClick: 'safe', seed: '1' };
  const layout = matchLayout(match, 0, 0);
  // Clues in every other row and column join the whole board into one wide component.
  const isOnLattice = (cell) => cell % 2 === 0 && Math.floor(cell / 60) % 2 === 0;
  const safe = [...layout.keys()].filter((cell) => isOnLattice(cell) && !layout[cell]);
  const mine = layout.findIndex((isMine, cell) => isMine && cell > 1800 && isOnLattice(cell));
  expect(judgeLoss(match, 0, [...safe, mine]).kind).toBe('undecided');
});
