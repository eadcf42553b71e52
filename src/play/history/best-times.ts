/** The best times on this device: the fastest ranked wins on one board in one mode, and how a new game stands among them. */
import { type Board, sameBoard } from '../../engine/board.js';
import type { Mode } from '../../engine/rules.js';
import type { Summary } from './summary.js';

export const LIST_LENGTH = 10;

export function playedOn(games: readonly Summary[], board: Board, mode: Mode): Summary[] {
  return games.filter((game) => game.mode === mode && sameBoard(game.board, board));
}

function isRankedWin(game: Summary): boolean {
  return game.result === 'won' && game.unranked.length === 0;
}

/** Fastest first. Of two equal times, the earlier game ranks higher. */
export function ranking(games: readonly Summary[]): Summary[] {
  return games.filter(isRankedWin).sort((a, b) => a.time - b.time || a.date - b.date);
}

export function bestTimes(games: readonly Summary[]): Summary[] {
  return ranking(games.filter((game) => game.listed)).slice(0, LIST_LENGTH);
}

export interface Standing {
  /** The personal best before this game. */
  readonly best: number | null;
  /** This game's place among the best times, from 1, if it earned one. */
  readonly place: number | null;
}

export function standingOf(game: Summary, history: readonly Summary[]): Standing {
  const others = playedOn(history, game.board, game.mode).filter(({ id }) => id !== game.id);
  return {
    best: ranking(others)[0]?.time ?? null,
    place: bestTimes([...others, game]).indexOf(game) + 1 || null,
  };
}
