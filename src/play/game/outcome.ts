/** The result of a finished game, and the offer to put the player's name to it in the local hall of fame. */
import { type Signal, signal } from '@preact/signals-core';
import { type Standing, standingOf } from '../history/best-times.js';
import { type DailyStanding, dailyStanding, isDailyWin } from '../history/daily.js';
import type { Signature, Summary } from '../history/summary.js';
import { parseName } from '../settings/name.js';
import type { GameServices } from './services.js';

export class Outcome {
  readonly #services: GameServices;
  readonly #summary: Signal<Summary>;
  readonly #standings = signal<{ standing: Standing; daily?: DailyStanding } | null>(null);
  readonly #answered = signal(false);
  /** The name in the settings before any was typed into the offer. Declining restores it. */
  #nameBeforeOffer: string;

  constructor(summary: Summary, services: GameServices) {
    this.#services = services;
    this.#summary = signal(summary);
    this.#nameBeforeOffer = summary.name;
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

  /** Whether the game has earned a place in the hall of fame, and the player has yet to give or decline a name. */
  get offersName(): boolean {
    return Boolean(this.standing?.place) && !this.#answered.value;
  }

  /** Compares a win with the history, which already holds it. */
  async rank(): Promise<void> {
    const { history, warnings } = this.#services;
    if (this.summary.result !== 'won') return;
    const { games, unreadable } = await history.list();
    if (unreadable) return warnings.add('unreadable-records');
    const { summary } = this;
    const daily = isDailyWin(summary) ? dailyStanding(games, summary.day) : undefined;
    this.#standings.value = { standing: standingOf(summary, games), daily };
  }

  /** Keeps a name that is still being typed, which counts if the offer is never answered. Throws if it is too long. */
  draftName(name: string): void {
    this.#sign({ name: parseName(name), listed: true });
  }

  acceptWithName(name: string): void {
    this.draftName(name);
    this.#answered.value = true;
  }

  /** Keeps the game out of the hall of fame. */
  decline(): void {
    this.#sign({ name: '', listed: false });
    this.#answered.value = true;
  }

  #sign(signature: Signature): void {
    const { history, settings, work } = this.#services;
    // The name in the settings may have changed some other way, such as by signing out.
    if (settings.value.name !== this.summary.name) this.#nameBeforeOffer = settings.value.name;
    this.#summary.value = { ...this.summary, ...signature };
    work.add(history.replace(this.summary));
    settings.change({ name: signature.listed ? signature.name : this.#nameBeforeOffer });
  }
}
