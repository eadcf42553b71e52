/** Puts the counters and the totals of a sitting into words. */
import type { Board } from '../../engine/board.js';
import type { CounterValues } from '../../play/game/counters.js';
import type { SittingTotals } from '../../play/history/sitting.js';
import type { CounterName } from '../../play/settings/settings.js';
import type { play } from '../en/play.js';
import type { counters } from '../en/web/counters.js';
import { DASH, decimal, percent, shortSeconds } from '../numbers.js';

export function formatCounter(name: CounterName, values: CounterValues): string {
  const value = values[name];
  if (value === null) return DASH;
  if (name === 'threeBV' && values.solved !== value) return `${values.solved}/${value}`;
  if (name === 'threeBV' || name === 'clicks') return String(value);
  if (name === 'estimatedTime') return shortSeconds(value);
  return name === 'efficiency' ? percent(value) : decimal(value);
}

export function describeSitting(
  { played, won, times }: SittingTotals,
  board: Board,
  t: typeof play & { counters: typeof counters },
): string {
  const games = t.counters.sitting(played, won);
  if (!times) return games;
  const best = `${games} ${t.counters.best(t.boardName(board), t.time(times.best))}`;
  return times.wins > 1 ? `${best} · ${t.counters.mean(t.time(times.mean))}` : best;
}
