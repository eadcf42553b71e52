/** The "hide mines" setting shows only the mine that exploded, so that the game can go on from before it. */
import { COVERED, FLAG, MINE, QUESTION, WRONG_FLAG } from '../../engine/cell.js';

/** A cell of a lost game, with nothing that tells where the other mines are. `before` is its look before the loss. */
export function lookWithMinesHidden(look: number, before: () => number): number {
  if (look < MINE) return look;
  if (look === WRONG_FLAG) return FLAG;
  // A question mark that vanished would give its mine away.
  return before() === QUESTION ? QUESTION : COVERED;
}
