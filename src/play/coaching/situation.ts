/** Describes a game to the coach. The coach gets only what the player can see, never the layout. */
import type { Situation } from '../../coach/situation.js';
import type { FatalMove } from '../../coach/verdict.js';
import { FLAG, flagsOf, positionOf, WRONG_FLAG } from '../../engine/cell.js';
import type { Playback } from '../../replay/playback.js';

/** After a mine has exploded, this is the situation before that move. */
export function situationOf({ game, lastMove, rules }: Playback): Situation {
  const looks = game.exploded.length > 0 ? game.looksBefore() : game.looks;
  return {
    position: positionOf(game.board, looks, [...game.minesSeen]),
    flags: flagsOf(looks),
    near: lastMove?.cell,
    spread: Boolean(rules.spread),
  };
}

/** The wrong flags that made a chord or a house rule open a mine. */
function flagsToBlame({ game, lastMove, rules }: Playback): number[] {
  const { grid, looks, exploded, minesLeft } = game;
  if (lastMove?.kind === 'open' && exploded.includes(lastMove.cell)) return [];
  const isFlag = (cell: number): boolean => looks[cell] === FLAG || looks[cell] === WRONG_FLAG;
  const wrong = (cells: readonly number[]): number[] => cells.filter((cell) => looks[cell] === WRONG_FLAG);
  const placedFlag = lastMove?.kind === 'mark' && flagsOf(game.looksBefore()).length < game.board.mines;
  if (rules.lastFlag && placedFlag && minesLeft === 0) return wrong([...looks.keys()]);
  const isComplete = (clue: number): boolean => grid.neighbours(clue).filter(isFlag).length === looks[clue];
  const beside = grid.neighbours(exploded[0]);
  const chorded = lastMove?.kind === 'chord' && beside.includes(lastMove.cell);
  const clues = chorded ? [lastMove.cell] : beside.filter(isComplete);
  return wrong([...new Set(clues.flatMap((clue) => grid.neighbours(clue)))]);
}

export function fatalMoveOf(playback: Playback): FatalMove {
  return { ...situationOf(playback), cell: playback.game.exploded[0], wrongFlags: flagsToBlame(playback) };
}
