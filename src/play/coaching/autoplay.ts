import type { PlannedMove } from '../../coach/bot-plan.js';
import type { Page } from '../../coach/explanation/page.js';
import { canOpen, FLAG, flagsOf } from '../../engine/cell.js';
import type { GameInput } from '../../replay/recording.js';
import type { Player } from '../game/controller.js';
import type { CoachWorkerClient } from '../worker-client.js';
import { situationOf } from './situation.js';

/** Makes the bot's moves in the game in hand, one at a time, as a player would. */
export class Autoplay {
  readonly #player: Player;
  readonly #coachClient: CoachWorkerClient;
  /** Replaced whenever the plan no longer holds, so that a late one can tell that it is stale. */
  #plan: { goals: PlannedMove[]; announced?: Page } = { goals: [] };
  #moving = false;

  constructor(player: Player, coachClient: CoachWorkerClient) {
    this.#player = player;
    this.#coachClient = coachClient;
  }

  /** Drops the plan, unless the change was the bot's own move. */
  forget(): void {
    if (!this.#moving) this.#plan = { goals: [] };
  }

  /**
   * Makes a move, if it is still `wanted` once it has been found. A guess takes two steps: the first
   * gives the page that announces it.
   */
  async step(wanted: () => boolean): Promise<Page | 'failed' | null> {
    const { game, playback, safeStart } = this.#player.session;
    const plan = this.#plan;
    if (!playback.wasAutomatic) this.#player.input({ kind: 'bot' });
    if (game.status === 'ready') {
      const { width, height } = game.board;
      const start = safeStart ?? (height >> 1) * width + (width >> 1);
      const flags = flagsOf(game.looks).map((cell): PlannedMove => ({ cell, want: 'no-flag' }));
      plan.goals = [...flags, { cell: start, want: 'open' }];
    }
    if (!this.#nextInput()) {
      const goals = await this.#coachClient.ask('plan', situationOf(playback));
      if (goals === undefined || plan !== this.#plan || !wanted()) return null;
      if (goals === null) return 'failed';
      plan.goals = goals;
    }
    const input = this.#nextInput();
    const { page } = plan.goals[0] ?? {};
    if (page && page !== plan.announced) {
      plan.announced = page;
      return page;
    }
    this.#moving = true;
    if (input) this.#player.input(input);
    this.#moving = false;
    return null;
  }

  /** Passes over the goals that are met. */
  #nextInput(): GameInput | null {
    const { game, recording } = this.#player.session;
    for (const { goals } = this.#plan; goals.length > 0; goals.shift()) {
      const { cell, want } = goals[0];
      const look = game.looks[cell];
      if (want === 'open' && canOpen(look)) return { kind: 'open', cell };
      if (want === 'flag' && canOpen(look) && !game.obstacle('mark', cell)) return { kind: 'mark', cell };
      if (want === 'flag' || look !== FLAG) continue;
      // Under Cascade, taking a clue's flags off one by one would complete it with a wrong one.
      const fatal =
        recording.rules.cascade && game.grid.neighbours(cell).some((near) => game.hasTooManyFlags(near));
      return fatal ? { kind: 'unflag-all' } : { kind: 'mark', cell };
    }
    return null;
  }
}
