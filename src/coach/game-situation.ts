/** Describes a game to the coach. The coach gets only what the player can see, never the layout. */

import { FLAG, flagsOf, positionOf, WRONG_FLAG } from '../engine/cell.js';
import type { Playback } from '../replay/playback.js';
import type { Situation } from './situation.js';
import type { FatalMove } from './verdict.js';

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

/** The flags, right and wrong, that a chord or a house rule trusted when it opened a mine. */
function flagsTrusted({ game, lastMove, rules }: Playback): number[] {
  const { grid, looks, exploded, minesLeft } = game;
  if (lastMove?.kind === 'open' && exploded.includes(lastMove.cell)) return [];
  const isFlag = (cell: number): boolean => looks[cell] === FLAG || looks[cell] === WRONG_FLAG;
  const placedFlag = lastMove?.kind === 'mark' && flagsOf(game.looksBefore()).length < game.board.mines;
  if (rules.lastFlag && placedFlag && minesLeft === 0) return [...looks.keys()].filter(isFlag);
  const isComplete = (clue: number): boolean => grid.neighbours(clue).filter(isFlag).length === looks[clue];
  const beside = grid.neighbours(exploded[0]);
  const chorded = lastMove?.kind === 'chord' && beside.includes(lastMove.cell);
  const clues = chorded ? [lastMove.cell] : beside.filter(isComplete);
  return [...new Set(clues.flatMap((clue) => grid.neighbours(clue)))].filter(isFlag);
}

/** With `hideMines`, the coach is not told which flags were wrong, as that would give safe cells away. */
export function fatalMoveOf(playback: Playback, { hideMines = false } = {}): FatalMove {
  const { looks, exploded } = playback.game;
  const move = { ...situationOf(playback), cell: exploded[0] };
  const trustedFlags = flagsTrusted(playback);
  if (hideMines) return { ...move, wrongFlags: [], trustedFlags };
  return { ...move, wrongFlags: trustedFlags.filter((cell) => looks[cell] === WRONG_FLAG) };
}
