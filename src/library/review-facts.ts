/** A game's review as plain data, for `demine review --json` and the library's `review`. Moves are numbered from 1. */
import type { TimeSplit } from '../coach/progress/time/causes.js';
import type { Judgement } from '../coach/review/judge.js';
import type { Review, ReviewedMove } from '../coach/review/review.js';
import { makeBoard } from '../engine/board.js';
import type { MoveKind } from '../engine/game.js';
import type { Playback } from '../replay/playback.js';

export interface MoveFacts {
  move: number;
  timeMs: number;
  /** This and the cell are null for a click that made no move. */
  kind: MoveKind | null;
  cell: number | null;
  judgement: Judgement;
  /** The chance that the move hit a mine. */
  risk: ReviewedMove['risk'];
}

export interface ReviewFacts {
  /** Such as `30x16/99`. */
  board: string;
  player: string;
  won: boolean;
  timeMs: number;
  /** The chance of surviving all the guesses that were taken. It is an estimate if `approximate`. */
  survival: number;
  approximate: boolean;
  moves: MoveFacts[];
  /** The longest pauses: the move that ended each, and how many cells were provably safe during it. */
  hesitations: { move: number; durationMs: number; safe: number | null }[];
  /** Milliseconds, by cause. */
  timeSpent: TimeSplit['timeSpent'];
}

export function moveFacts({ time: timeMs, move, judgement, risk }: ReviewedMove, index: number): MoveFacts {
  const { kind = null, cell = null } = move ?? {};
  return { move: index + 1, timeMs, kind, cell, judgement, risk };
}

export function reviewFacts(game: {
  review: Review;
  playback: Playback;
  split: TimeSplit;
  player: string;
}): ReviewFacts {
  const { review, playback, split, player } = game;
  return {
    board: makeBoard(playback.game.board),
    player,
    won: playback.game.status === 'won',
    timeMs: playback.duration,
    survival: review.survival,
    approximate: review.approximate,
    moves: review.moves.map(moveFacts),
    hesitations: review.hesitations.map(({ move, duration, safe }) => ({
      move: move + 1,
      durationMs: duration,
      safe,
    })),
    timeSpent: split.timeSpent,
  };
}
