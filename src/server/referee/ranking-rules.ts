/** The hall of fame's rules: it ranks only wins, without pauses or help, whose time and click rate are believable. */
import { MAX_CLICKS_PER_SECOND, TOLERANCE_MS } from '../../protocol/schemas.js';
import { EXPIRY_MS, type Ruling } from '../../storage/hall/games.js';
import type { Verification } from './verify.js';

export function isTooFast(timedClicks: number, time: number): boolean {
  return timedClicks * 1000 > MAX_CLICKS_PER_SECOND * time;
}

/** `elapsedMs` is the time from the deal to the recording's arrival, by the server's clock. */
export function judgeForRanking(game: Verification, elapsedMs: number): Ruling {
  if (game.result === 'mismatch') return 'wrong-game';
  if (game.paused) return 'paused';
  if (game.assisted) return 'assisted';
  if (game.result !== 'won') return 'not-won';

  const { time, timedClicks, recording } = game;
  if (elapsedMs > time + TOLERANCE_MS || elapsedMs > EXPIRY_MS) return 'late';
  if (elapsedMs < time - TOLERANCE_MS) return 'too-soon';
  if (isTooFast(timedClicks, time)) return 'too-fast';
  return { time, recording };
}
