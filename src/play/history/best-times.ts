/** The best times on this device: the fastest ranked wins on one board in one mode, and how a new game stands among them. */
import { type Board, sameBoard } from '../../engine/board.js';
import type { Mode } from '../../engine/rules.js';
import type { Summary } from './summary.js';

export const LIST_LENGTH = 10;

export function playedOn(games: readonly Summary[], board: Board, mode: Mode): Summary[] {
  return games.filter((game) => game.mode === mode && sameBoard(game.board, board));
}

export function isRankedWin(game: Summary): boolean {
  return game.result === 'won' && game.unranked.length === 0;
}

/** Of two equal times, the earlier game ranks higher. */
const byRank = (a: Summary, b: Summary): number => a.time - b.time || a.date - b.date;

/** The first `length` of the ranked wins, fastest first. Only the games that get onto the list are sorted. */
function fastest(games: readonly Summary[], length: number): Summary[] {
  let list: Summary[] = [];
  for (const game of games) {
    if (isRankedWin(game) && (list.length < length || byRank(game, list[length - 1]) < 0))
      list = [...list, game].sort(byRank).slice(0, length);
  }
  return list;
}

export function bestTimes(games: readonly Summary[]): Summary[] {
  const listed = games.filter((game) => game.listed);
  return fastest(listed, LIST_LENGTH);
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
    best: fastest(others, 1)[0]?.time ?? null,
    place: bestTimes([...others, game]).indexOf(game) + 1 || null,
  };
}
