/** The daily boards in both terminal games: their names, starting one, and the lines that share a win. */
import { LEVELS } from '../../engine/board.js';
import type { DailyLevel } from '../../generator/daily.js';
import type { TerminalMessages } from '../../i18n/catalogues/terminal.js';
import { dailyName, dailyShareText } from '../../i18n/sentences/daily.js';
import type { SavedGame } from '../../play/game/saving/saved-games.js';
import {
  DAILY_LEVELS,
  type DailyStanding,
  dailyLevelOf,
  dailyStanding,
  dayOf,
} from '../../play/history/daily.js';
import { dailyResults } from '../../play/history/daily-results.js';
import { dailyGames } from '../../play/history/queries.js';
import type { Player } from '../../play/player.js';
import type { Printer } from '../output/printer.js';

const NAMES: Record<DailyLevel, string[]> = {
  beginner: ['beginner', 'easy', '9x9', '9x9/10', '初级'],
  intermediate: ['intermediate', 'medium', '16x16', '16x16/40', '中级'],
  expert: ['expert', 'hard', '30x16', '30x16/99', '高级'],
};

export function parseDailyLevel(text: string): DailyLevel | undefined {
  const name = text.normalize('NFKC').toLowerCase().replace(/\s/g, '').replace(/[×*]/, 'x');
  return DAILY_LEVELS.find((level) => NAMES[level].includes(name));
}

/** Resolves to whether a game was resumed. */
export async function startDaily(
  player: Player,
  level: DailyLevel,
  mayResume?: (game: SavedGame) => boolean,
): Promise<boolean> {
  // The generator would delay the first frame if it loaded at the start.
  const { playDaily } = await import('../../play/game/daily.js');
  return playDaily(player, level, mayResume);
}

/** Resolves to true if the board was an untouched one of an earlier day, and today's has taken its place. */
export async function renewStaleDaily(player: Player): Promise<boolean> {
  const { isStaleDaily, recording } = player.controller.session;
  if (!isStaleDaily) return false;
  await startDaily(player, dailyLevelOf(recording), () => false);
  return true;
}

export async function todaysStanding({ history, platform, settled }: Player): Promise<DailyStanding> {
  await settled();
  const day = dayOf(platform.date());
  return dailyStanding((await dailyGames(history, day)).games, day);
}

export function dailyMenuTitle({ day, streak }: DailyStanding, t: TerminalMessages): string {
  return streak > 0 ? `${dailyName(day, t)} · ${t.dailyStreak(streak)}` : dailyName(day, t);
}

/** The columns of a level's row in a menu: its name, and its size or that it is won. */
export function describeDailyLevel(
  level: DailyLevel,
  { won }: DailyStanding,
  t: TerminalMessages,
): [name: string, state: string] {
  return [t.levels[level], won.includes(level) ? t.wonToday : t.boardSize(LEVELS[level])];
}

/** A line for each board that is won: on `day` or else today, and of `level` or else of all three. */
export async function dailyShareLines(
  player: Player & Printer,
  { day = dayOf(player.platform.date()), level }: { day?: number; level?: DailyLevel } = {},
): Promise<string[]> {
  const results = (await dailyResults(player, day)).filter((result) => !level || result.level === level);
  return results.map((result) => dailyShareText(result, player.t));
}
