/** Puts the daily boards into words: a board's name, and the line that shares a win. */
import { DAY_MS } from '../../play/history/daily.js';
import type { DailyResult } from '../../play/history/daily-results.js';
import { speedOf } from '../../play/history/summary.js';
import type { CommonMessages } from '../en/common.js';
import { decimal } from '../numbers.js';

/** The name has the date in it, so that it stays true after midnight. */
export function dailyName(day: number, t: CommonMessages): string {
  return `${t.dailyBoard} ${new Date(day * DAY_MS).toISOString().slice(0, 10)}`;
}

/** Returns a line to share, which reveals nothing of the board. */
export function dailyShareText({ day, win, tries, helped, streak }: DailyResult, t: CommonMessages): string {
  return [
    `Demine ${dailyName(day, t)}`,
    t.boardName(win.board),
    t.time(win.time),
    `${decimal(speedOf(win))} 3BV/s`,
    t.daily.tries(tries),
    ...(helped ? [t.daily.helped] : []),
    t.dailyStreak(streak),
  ].join(' · ');
}
