import { signal } from '@preact/signals-core';

export type Warning = 'not-saving' | 'newer-data' | 'damaged-game' | 'unreadable-records';

/** The problems with stored data that the player should be told of. Each is listed once. */
export class Warnings {
  readonly #all = signal<readonly Warning[]>([]);

  get all(): readonly Warning[] {
    return this.#all.value;
  }

  add(warning: Warning): void {
    const all = this.#all.peek();
    if (!all.includes(warning)) this.#all.value = [...all, warning];
  }
}
