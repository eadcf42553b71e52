import type { Coach } from '../../play/coaching/coach.js';
import type { CoachWorkerClient } from '../../play/coaching/coach-worker-client.js';
import type { HallAccount } from '../../play/hall/account.js';
import type { Player } from '../../play/player.js';

/** What the command gives to the full-screen game and to the typed game. */
export interface TerminalContext extends Player {
  readonly coach: Coach;
  /** Set with `--server`. */
  readonly account?: HallAccount;
  /** The quiz has a worker of its own, because the coach cancels its worker's questions at every move. */
  readonly quizzing: { readonly client: CoachWorkerClient; seed(): string };
}
