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

/** The layout may have been known, or the game could not be lost. */
const NO_TEST_OF_SKILL: readonly UnrankedReason[] = [
  'retried',
  'chosen',
  'shared',
  'daily',
  'training',
  'contest',
];
const HELP: readonly UnrankedReason[] = ['assisted', 'bot'];

/** Whether the game is unranked for any of these reasons. The length is checked first for speed, as most have none. */
function hasReason({ unranked }: Summary, reasons: readonly UnrankedReason[]): boolean {
  return unranked.length > 0 && reasons.some((reason) => unranked.includes(reason));
}

/** Statistics leave out the games that are no test of skill, and those that the bot began. */
function countsAsPlayed(game: Summary): boolean {
  return !game.begunByBot && !hasReason(game, NO_TEST_OF_SKILL);
}

/** Whether the player played the game alone, on a layout that they did not know. */
export function isUnaided(game: Summary): boolean {
  return countsAsPlayed(game) && !hasReason(game, HELP);
}

export function countsAsWon(game: Summary): boolean {
  return game.result === 'won' && isUnaided(game);
}

function meanOf(games: readonly Summary[], figureOf: (game: Summary) => number | null): number | null {
  let [sum, known] = [0, 0];
  for (const game of games) {
    const figure = figureOf(game);
    sum += figure ?? 0;
    if (figure !== null) known++;
  }
  return known > 0 ? sum / known : null;
}

/** `history` is in the order played. */
export function statisticsOf(history: readonly Summary[]): Statistics {
  const counts = { played: 0, won: 0, wonWithHelp: 0, streak: 0, bestStreak: 0, imported: 0 };
  let bestTime: number | null = null;
  for (const game of history) {
    if (isRankedWin(game)) bestTime = Math.min(bestTime ?? Infinity, game.time);
    if (game.source) counts.imported++;
    if (game.source || !countsAsPlayed(game)) continue;
    const isWin = countsAsWon(game);
    counts.played++;
    if (game.result === 'won') counts[isWin ? 'won' : 'wonWithHelp']++;
    counts.streak = isWin ? counts.streak + 1 : 0;
    counts.bestStreak = Math.max(counts.bestStreak, counts.streak);
  }
  const wins = history.filter(countsAsWon);
  return {
    ...counts,
    winRate: counts.played > 0 ? counts.won / counts.played : null,
    bestTime,
    speed: meanOf(wins, speedOf),
    efficiency: meanOf(wins, efficiencyOf),
  };
}
