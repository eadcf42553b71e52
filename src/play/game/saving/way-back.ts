/**
 * The way back to a running game that a restart has ended. That game is filed as given up at once, but its session
 * goes on, clock and all, until the next game begins.
 */
import { signal } from '@preact/signals-core';
import type { Summary } from '../../history/summary.js';
import type { Series } from '../series.js';
import type { GameServices } from '../services.js';
import { Session } from '../session.js';
import type { GameSpec } from '../spec.js';
import { Autosave } from './autosave.js';

interface LeftGame extends Pick<GameSpec, 'help'> {
  readonly session: Session;
  readonly autosave: Autosave;
  /** The series that the game was part of. Without one, the current series goes on. */
  readonly series?: Series;
}

export class WayBack {
  readonly #services: GameServices;
  readonly #left = signal<{ game: LeftGame; filed: Summary } | null>(null);

  constructor(services: GameServices) {
    this.#services = services;
  }

  /** The id of the game that `GameController.goBack` returns to, or null if there is none. */
  get gameId(): string | null {
    const left = this.#left.value;
    return left && !left.game.autosave.takenOver ? left.filed.id : null;
  }

  /** Files a running game as given up, and offers the way back to it. */
  leave(game: LeftGame): void {
    // This event brings the recording's clock up to now.
    game.session.input({ kind: 'let-go' });
    this.#left.value = { game, filed: game.autosave.fileAsGivenUp() };
  }

  /** Offers the way back again after the program was stopped. The game is paused, as its clock has stood still. */
  async restore(id: string): Promise<void> {
    const { summary, recording } = (await this.#services.history.game(id)) ?? {};
    if (summary?.result !== 'gave-up' || !recording) return;
    const session = new Session({ ...recording, events: recording.events.slice(0, -1) }, this.#services);
    const autosave = new Autosave(session, this.#services);
    this.#left.value = { game: { session, autosave, help: 'allowed' }, filed: summary };
    this.pause();
  }

  /** Pauses the game, which unranks it. Call this when the player could look up its mines in the history. */
  pause(): void {
    this.#left.peek()?.game.session.input({ kind: 'pause' });
  }

  /** Takes the game out of the history, and returns it. */
  take(): LeftGame | null {
    const left = this.#left.peek();
    left?.game.autosave.reopen(left.filed);
    this.close();
    return left?.game ?? null;
  }

  /** The game stays given up. */
  close(): void {
    this.#left.value = null;
  }
}
