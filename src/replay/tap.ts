import { isClue } from '../engine/cell.js';
import type { GameState, MoveKind } from '../engine/game.js';
import type { Move } from './recording.js';

/** The move that one key or tap on a cell makes: a chord on a clue, and otherwise `kind`. */
export function moveAt({ looks }: GameState, cell: number, kind: MoveKind = 'open'): Move {
  return { kind: isClue(looks[cell]) ? 'chord' : kind, cell };
}
