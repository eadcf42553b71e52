/** The gaps between a game's effective moves, and how many units of each cause they hold. */
import type { Technique } from '../../technique.js';
import { isGuess, type PlayedMove } from '../moves/played-move.js';
import type { Vector } from './least-squares.js';

/** A move is far if at least this many cells lie between it and the last one. */
const FAR_CELLS = 3;

/**
 * What ended a gap. A move that one clue proves is `far` if it is far away or follows a wasted click, and is
 * otherwise `plain`.
 */
export type GapKind = 'plain' | 'far' | 'guess' | Exclude<Technique, 'single'>;

/** `half` is 0 and 1 in turn, and `move` is the index of the move that ended the gap among the review's moves. */
export type Gap = readonly [
  ms: number,
  kind: GapKind,
  distance: number,
  wastedClicks: number,
  half: number,
  move: number,
];

export const isHarder = (kind: GapKind): boolean => kind !== 'plain' && kind !== 'far' && kind !== 'guess';
export const isFar = (distance: number): boolean => distance >= FAR_CELLS;

/** The units of each cause in some gaps of one kind. */
export function unitsOfKind(kind: GapKind, gaps: number, distance: number, wastedClicks: number): Vector {
  return [gaps, distance, wastedClicks, isHarder(kind) ? gaps : 0, kind === 'guess' ? gaps : 0];
}

export function unitsOf([, kind, distance, wastedClicks]: Gap): Vector {
  return unitsOfKind(kind, 1, distance, wastedClicks);
}

function kindOf(move: PlayedMove): GapKind {
  if (isGuess(move)) return 'guess';
  if (move.technique && move.technique !== 'single') return move.technique;
  return isFar(move.distance) || move.wastedClicks > 0 ? 'far' : 'plain';
}

export function gapsOf(moves: readonly PlayedMove[]): Gap[] {
  return moves
    .slice(1)
    .map((move, at) => [
      move.time - moves[at].time,
      kindOf(move),
      move.distance,
      move.wastedClicks,
      at % 2,
      move.index,
    ]);
}
