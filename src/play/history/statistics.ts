/** The player's statistics for each board and mode, computed from the summaries of finished games. */
import { type Board, LEVELS, makeBoard } from '../../engine/board.js';
import { MODES, type Mode } from '../../engine/rules.js';
import { playedOn, ranking } from './best-times.js';
import { efficiencyOf, type Summary, speedOf } from './summary.js';
import type { UnrankedReason } from './unranked.js';

/** The levels in their order, then the custom boards of these games in the order first played. */
export function boardsOf(games: readonly { board: Board }[]): Board[] {
  const boards = [...Object.values(LEVELS), ...games.map(({ board }) => board)];
  return [...new Map(boards.map((board) => [makeBoard(board), board])).values()];
}

/** The games of one board and mode. Each category has its own best times and statistics. */
export interface Category {
  readonly board: Board;
  readonly mode: Mode;
  readonly games: readonly Summary[];
}

export function categoriesOf(history: readonly Summary[]): Category[] {
  return boardsOf(history)
    .flatMap((board) => MODES.map((mode) => ({ board, mode, games: playedOn(history, board, mode) })))
    .filter(({ games }) => games.length > 0);
}

export interface Statistics {
  readonly played: number;
  /** Wins without help. The win rate and the streaks count only these. */
  readonly won: number;
  /** Wins after a hint, the odds or a move by the bot. */
  readonly wonWithHelp: number;
  readonly winRate: number | null;
  readonly streak: number;
  readonly bestStreak: number;
  /** The fastest ranked win. */
  readonly bestTime: number | null;
  /** The mean 3BV/s and efficiency of the wins without help. */
  readonly speed: number | null;
  readonly efficiency: number | null;
}

const KNOWN_LAYOUT: readonly UnrankedReason[] = ['retried', 'chosen', 'shared', 'daily'];
const HELP: readonly UnrankedReason[] = ['assisted', 'bot'];

/** Statistics leave out games on a known layout and games that the bot began, which say nothing about skill. */
function countsAsPlayed({ unranked, begunByBot }: Summary): boolean {
  return !begunByBot && !unranked.some((reason) => KNOWN_LAYOUT.includes(reason));
}

export function countsAsWon(game: Summary): boolean {
  return (
    game.result === 'won' && countsAsPlayed(game) && !game.unranked.some((reason) => HELP.includes(reason))
  );
}

function mean(values: (number | null)[]): number | null {
  const known = values.filter((value) => value !== null);
  return known.length > 0 ? known.reduce((sum, value) => sum + value) / known.length : null;
}

/** `history` is in the order played. */
export function statisticsOf(history: readonly Summary[]): Statistics {
  const games = history.filter(countsAsPlayed);
  const wins = games.filter(countsAsWon);
  let streak = 0;
  let bestStreak = 0;
  for (const game of games) {
    streak = countsAsWon(game) ? streak + 1 : 0;
    bestStreak = Math.max(bestStreak, streak);
  }
  return {
    played: games.length,
    won: wins.length,
    wonWithHelp: games.filter((game) => game.result === 'won').length - wins.length,
    winRate: games.length > 0 ? wins.length / games.length : null,
    streak,
    bestStreak,
    bestTime: ranking(games)[0]?.time ?? null,
    speed: mean(wins.map(speedOf)),
    efficiency: mean(wins.map(efficiencyOf)),
  };
}
