import type { Coach } from '../play/coaching/coach.js';
import type { Player } from '../play/game/controller.js';
import type { HallAccount } from '../play/hall/account.js';
import type { CoachWorkerClient } from '../play/worker-client.js';

/** What either face is given to play with. */
export interface TerminalContext {
  readonly player: Player;
  readonly coach: Coach;
  /** With `--server`. */
  readonly account?: HallAccount;
  /** The quiz has a coachClient of its own, as the coach's drops its questions at every move. */
  readonly quizzing: { readonly coachClient: CoachWorkerClient; seed(): string };
}
