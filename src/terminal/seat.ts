import type { Coach } from '../play/coach.js';
import type { Membership } from '../play/membership.js';
import type { Player } from '../play/player.js';
import type { Thinker } from '../play/thinker.js';

/** What either face is given to play with. */
export interface Seat {
  readonly player: Player;
  readonly coach: Coach;
  /** With `--server`. */
  readonly membership?: Membership;
  /** The quiz has a thinker of its own, as the coach's drops its questions at every move. */
  readonly quizzing: { readonly thinker: Thinker; seed(): string };
}
