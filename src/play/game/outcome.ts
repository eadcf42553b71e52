/** The result of a finished game, and the name that it has among the best times. */
import { type Signal, signal } from '@preact/signals-core';
import { type Standing, standingOf } from '../history/best-times.js';
import { type DailyStanding, dailyStanding, isDailyWin } from '../history/daily.js';
import { dailyGames, fastestWins } from '../history/queries.js';
import type { Signature, Summary } from '../history/summary.js';
import { parseName } from '../settings/name.js';
import type { GameServices } from './services.js';

export class Outcome {
  readonly #services: GameServices;
  readonly #summary: Signal<Summary>;
  readonly #standings = signal<{ standing: Standing; daily?: DailyStanding } | null>(null);
  readonly #answered = signal(false);

  constructor(summary: Summary, services: GameServices) {
    this.#services = services;
    this.#summary = signal(summary);
  }

  get summary(): Summary {
    return this.#summary.value;
  }

  /** How a win compares with earlier games. Null for any other result, and until the history has been read. */
  get standing(): Standing | null {
    return this.#standings.value?.standing ?? null;
  }

  /** The same for the streak of daily boards, if the game kept it. */
  get daily(): DailyStanding | undefined {
    return this.#standings.value?.daily;
  }

  /** Whether the game is among the best times, and a player without a name has yet to give or decline one. */
  get offersName(): boolean {
    return Boolean(this.standing?.place) && !this.summary.name && !this.#answered.value;
  }

  /** Compares a win with the history, which already holds it. */
  async rank(): Promise<void> {
    const { history, warnings } = this.#services;
    const win = this.summary;
    if (win.result !== 'won') return;
    const { games, unreadable } = await fastestWins(history, win.board, win.mode);
    if (unreadable) return warnings.add('unreadable-records');
    const daily = isDailyWin(win)
      ? dailyStanding((await dailyGames(history, win.day)).games, win.day)
      : undefined;
    this.#standings.value = { standing: standingOf(this.summary, games), daily };
  }

  /** Puts a name on this game. A player who has no name yet takes it as their own. Throws if it is too long. */
  acceptWithName(typed: string): void {
    const { settings } = this.#services;
    const name = parseName(typed);
    this.sign({ name, listed: true });
    if (!settings.value.name) settings.change({ name });
  }

  /** Keeps the game out of the best times. */
  decline(): void {
    this.sign({ name: '', listed: false });
  }

  /** Changes this game's record, and nothing else. */
  sign(signature: Signature): void {
    const { history, work } = this.#services;
    this.#summary.value = { ...this.summary, ...signature };
    this.#answered.value = true;
    work.add(history.replace(this.summary));
  }
}
