/** Chooses the one thing to suggest after a game. */
import type { Page, PageLine } from '../../coach/explanation/page.js';
import { LEVELS, type Level, levelOf } from '../../engine/board.js';
import { MODES } from '../../engine/rules.js';
import type { History } from '../history/history.js';
import { gamesOn, winsOn } from '../history/queries.js';
import type { Summary } from '../history/summary.js';

/** The verdicts that say that logic would have avoided the mine. */
const MISTAKES: readonly PageLine['kind'][] = [
  'was-mine',
  'was-known',
  'needless',
  'fatal-flag',
  'some-flag-wrong',
];

/** For each level, the one above it, and the time in milliseconds within which a win on it counts as quick. */
const NEXT_LEVELS: Partial<Record<Level, { next: Level; quick: number }>> = {
  beginner: { next: 'intermediate', quick: 90_000 },
  'beginner-8x8': { next: 'intermediate', quick: 90_000 },
  intermediate: { next: 'expert', quick: 300_000 },
};
const QUICK_WINS_TO_MOVE_UP = 3;

/** A win for which one of these held says little about the player. */
const NOT_OWN_WORK: readonly Summary['unranked'][number][] = [
  'assisted',
  'bot',
  'retried',
  'training',
  'contest',
];

/**
 * A mistake is worth putting right, and bad luck is not, except on a daily board, whose streak any win keeps. `verdict`
 * is the first page of the coach's verdict. Returns null while that is awaited.
 */
export function stepAfterLoss(
  { result, day }: Summary,
  verdict: Page | undefined,
): 'retry' | 'new-game' | null {
  if (day !== undefined) return 'retry';
  if (result === 'gave-up') return 'new-game';
  if (!verdict) return null;
  return MISTAKES.includes(verdict.lines[0].kind) ? 'retry' : 'new-game';
}

/** A daily board or a contest is no sign of having moved up, as its level is not the player's choice. */
const isOwnTry = ({ day, unranked }: Summary): boolean =>
  day === undefined && !unranked.includes('bot') && !unranked.includes('contest');

/** The level to suggest after a few quick wins, until the player has tried it. The history already holds `win`. */
export async function levelAfterWin(win: Summary, history: History): Promise<Level | null> {
  const level = levelOf(win.board);
  const step = level && NEXT_LEVELS[level];
  if (!step) return null;
  const isQuickWin = ({ result, time, unranked }: Summary): boolean =>
    result === 'won' && time <= step.quick && !unranked.some((reason) => NOT_OWN_WORK.includes(reason));
  if (!isQuickWin(win)) return null;

  for (const board of Object.values(LEVELS).filter(({ mines }) => mines >= LEVELS[step.next].mines)) {
    if ((await gamesOn(history, board, isOwnTry)).games.some(isOwnTry)) return null;
  }
  const areEnough = (wins: readonly Summary[]): boolean =>
    wins.filter(isQuickWin).length >= QUICK_WINS_TO_MOVE_UP;
  const found = await Promise.all(
    MODES.map((mode) =>
      winsOn(history, win.board, mode, (game, wins) => isQuickWin(game) && areEnough(wins)),
    ),
  );
  return areEnough(found.flatMap(({ games }) => games)) ? step.next : null;
}
