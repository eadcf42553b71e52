/** A contest's rules: any result counts if it had no pause or help, with a time that the server can vouch for. */
import { TOLERANCE_MS } from '../../protocol/schemas.js';
import type { AttemptRuling, DealtAttempt } from '../../storage/hall/contests/attempts.js';
import { isTooFast } from './ranking-rules.js';
import type { Verification } from './verify.js';

/** A recording that `isFinal` ends its attempt, even if its game is not over. */
export function judgeAttempt(
  game: Verification,
  attempt: DealtAttempt,
  { isFinal }: { isFinal: boolean },
): AttemptRuling {
  if (game.result === 'mismatch') return 'wrong-game';
  if (game.paused) return 'paused';
  if (game.assisted) return 'assisted';

  // The device's clock is more exact, as it leaves out the network, but it counts only where the server's agrees.
  const elapsed = Math.max(0, attempt.now - attempt.date);
  const time = Math.abs(elapsed - game.time) <= TOLERANCE_MS ? game.time : elapsed;
  if (game.result === 'won' && isTooFast(game.timedClicks, time))
    return time < game.time ? 'too-soon' : 'too-fast';
  const { solvedThreeBV: solved, minesHit, recording } = game;
  const result = isFinal && game.result === 'unfinished' ? 'gave-up' : game.result;
  return { result, solved, minesHit, time, recording };
}
