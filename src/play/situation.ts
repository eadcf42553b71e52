/** What the coach is told of a game: what the player can see, and never the layout. */
import type { Situation } from '../coach/advice.js';
import type { Loss } from '../coach/verdict.js';
import { flagsOf, isClue, positionOf, WRONG_FLAG } from '../engine/cell.js';
import type { Playback } from '../replay/playback.js';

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

/** The loss has shown which flags were wrong, so those are no secret. */
export function lossOf(playback: Playback): Loss {
  const { game, lastMove, rules } = playback;
  const { grid, looks, exploded } = game;
  const situation = situationOf(playback);
  const direct = lastMove?.kind === 'open' && exploded.includes(lastMove.cell);
  const wrong = direct ? [] : [...looks.keys()].filter((cell) => looks[cell] === WRONG_FLAG);
  const triggers =
    lastMove?.kind === 'chord' && grid.neighbours(lastMove.cell).includes(exploded[0])
      ? [lastMove.cell]
      : grid.neighbours(exploded[0]).filter((cell) => isClue(looks[cell]));
  const beside = wrong.filter((flag) => triggers.some((clue) => grid.neighbours(clue).includes(flag)));
  return {
    ...situation,
    cell: exploded[0],
    wrongFlags: rules.lastFlag && lastMove?.kind === 'mark' ? wrong : beside,
  };
}
