/** Rankings and statistics, worked out from summaries. */
import { type Board, sameBoard } from '../engine/board.js';
import type { Mode } from '../engine/rules.js';
import { efficiencyOf, type Summary, speedOf } from './summary.js';

export const HALL_SIZE = 10;

export function playedOn(games: readonly Summary[], board: Board, mode: Mode): Summary[] {
  return games.filter((game) => game.mode === mode && sameBoard(game.board, board));
}

export function isRankedWin(game: Summary): boolean {
  return game.result === 'won' && game.unranked.length === 0;
}

/** Fastest first. Of two equal times the earlier stands higher. */
function ranking(games: readonly Summary[]): Summary[] {
  return games.filter(isRankedWin).sort((a, b) => a.time - b.time || a.date - b.date);
}

export function hallOfFame(games: readonly Summary[]): Summary[] {
  return ranking(games.filter((game) => game.listed)).slice(0, HALL_SIZE);
}

export interface Standing {
  /** The personal best before this game. */
  readonly best: number | null;
  /** Its place in the hall of fame, from 1. */
  readonly place: number | null;
}

export function standingOf(game: Summary, history: readonly Summary[]): Standing {
  const others = playedOn(history, game.board, game.mode).filter(({ id }) => id !== game.id);
  return {
    best: ranking(others)[0]?.time ?? null,
    place: hallOfFame([...others, game]).indexOf(game) + 1 || null,
  };
}

export interface Statistics {
  readonly played: number;
  readonly won: number;
  readonly winRate: number | null;
  readonly streak: number;
  readonly bestStreak: number;
  /** Of the ranked wins. */
  readonly bestTime: number | null;
  /** The means over all wins. */
  readonly speed: number | null;
  readonly efficiency: number | null;
}

function mean(values: (number | null)[]): number | null {
  const known = values.filter((value) => value !== null);
  return known.length > 0 ? known.reduce((sum, value) => sum + value) / known.length : null;
}

/** `history` is in the order played. What the bot played is not the player's doing, and is left out. */
export function statisticsOf(history: readonly Summary[]): Statistics {
  const games = history.filter((game) => !game.unranked.includes('bot'));
  const wins = games.filter((game) => game.result === 'won');
  let streak = 0;
  let bestStreak = 0;
  for (const game of games) {
    streak = game.result === 'won' ? streak + 1 : 0;
    bestStreak = Math.max(bestStreak, streak);
  }
  return {
    played: games.length,
    won: wins.length,
    winRate: games.length > 0 ? wins.length / games.length : null,
    streak,
    bestStreak,
    bestTime: ranking(games)[0]?.time ?? null,
    speed: mean(wins.map(speedOf)),
    efficiency: mean(wins.map(efficiencyOf)),
  };
}
