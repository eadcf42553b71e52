/** The player's statistics for each board and mode, computed from the summaries of finished games. */
import { type Board, LEVELS, makeBoard, sameBoard } from '../../engine/board.js';
import { MODES, type Mode } from '../../engine/rules.js';
import { isRankedWin } from './best-times.js';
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

export function findCategory<Found extends Category>(
  categories: readonly Found[],
  { board, mode }: Omit<Category, 'games'>,
): Found | undefined {
  return categories.find((category) => category.mode === mode && sameBoard(category.board, board));
}

export function mostPlayedFirst(categories: readonly Category[]): Category[] {
  return categories.toSorted((a, b) => b.games.length - a.games.length);
}

/** The categories that have games, in the order of `boardsOf` and then of the modes. */
export function categoriesOf(history: readonly Summary[]): Category[] {
  const categories: (Category & { games: Summary[] })[] = [];
  for (const game of history) {
    const category = findCategory(categories, game);
    if (category) category.games.push(game);
    else categories.push({ board: game.board, mode: game.mode, games: [game] });
  }
  return boardsOf(categories).flatMap((board) =>
    MODES.flatMap((mode) => findCategory(categories, { board, mode }) ?? []),
  );
}

/**
 * Imported games are kept out of `played`, the win rate and the streaks. Other programs mostly save only wins, so an
 * archive would look like a perfect record.
 */
export interface Statistics {
  readonly played: number;
  /** Wins without help. The win rate and the streaks count only these. */
  readonly won: number;
  /** Wins after a hint, the odds or a move by the bot. */
  readonly wonWithHelp: number;
  readonly winRate: number | null;
  readonly streak: number;
  readonly bestStreak: number;
  /** The games that came from replay files. */
  readonly imported: number;
  /** The fastest ranked win, imported ones included. */
  readonly bestTime: number | null;
  /** The mean 3BV/s and efficiency of the wins without help, imported ones included. */
  readonly speed: number | null;
  readonly efficiency: number | null;
}

const KNOWN_LAYOUT: readonly UnrankedReason[] = ['retried', 'chosen', 'shared', 'daily'];
const HELP: readonly UnrankedReason[] = ['assisted', 'bot'];

/** Statistics leave out games on a known layout and games that the bot began, which say nothing about skill. */
function countsAsPlayed({ unranked, begunByBot }: Summary): boolean {
  return !begunByBot && !unranked.some((reason) => KNOWN_LAYOUT.includes(reason));
}

/** Whether the player played the game alone, on a layout that they did not know. */
export function isUnaided(game: Summary): boolean {
  return countsAsPlayed(game) && !game.unranked.some((reason) => HELP.includes(reason));
}

export function countsAsWon(game: Summary): boolean {
  return game.result === 'won' && isUnaided(game);
}

function mean(values: (number | null)[]): number | null {
  const known = values.filter((value) => value !== null);
  return known.length > 0 ? known.reduce((sum, value) => sum + value) / known.length : null;
}

/** `history` is in the order played. */
export function statisticsOf(history: readonly Summary[]): Statistics {
  const own = history.filter(({ source }) => !source);
  const games = own.filter(countsAsPlayed);
  const won = games.filter(countsAsWon).length;
  const wins = history.filter(countsAsWon);
  const bestTime = history.filter(isRankedWin).reduce((best, { time }) => Math.min(best, time), Infinity);
  let streak = 0;
  let bestStreak = 0;
  for (const game of games) {
    streak = countsAsWon(game) ? streak + 1 : 0;
    bestStreak = Math.max(bestStreak, streak);
  }
  return {
    played: games.length,
    won,
    wonWithHelp: games.filter((game) => game.result === 'won').length - won,
    winRate: games.length > 0 ? won / games.length : null,
    streak,
    bestStreak,
    imported: history.length - own.length,
    bestTime: bestTime < Infinity ? bestTime : null,
    speed: mean(wins.map(speedOf)),
    efficiency: mean(wins.map(efficiencyOf)),
  };
}
