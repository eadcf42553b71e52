/** Holds the settings in force and saves each change. Stored settings that could not be read are never overwritten. */
import { batch, signal } from '@preact/signals-core';
import { checkDensity } from '../../engine/deal.js';
import { hasCode } from '../../engine/errors/error.js';
import type { PendingWork } from '../pending-work.js';
import type { Store } from '../store/store.js';
import type { Warnings } from '../warnings.js';
import { DEFAULT_SETTINGS, mergeRules, parseSettings, SETTINGS_VERSION, type Settings } from './settings.js';

export class SettingsStore {
  readonly #store: Store;
  readonly #warnings: Warnings;
  readonly #work: PendingWork;
  readonly #settings = signal<Settings>(DEFAULT_SETTINGS);
  /** For each setting, the function of its latest `update`. */
  readonly #latestUpdates = new Map<keyof Settings, unknown>();
  /** The settings whose latest `update` could not be saved. */
  readonly #unsaved = new Set<keyof Settings>();
  #mayWrite = false;

  constructor(store: Store, warnings: Warnings, work: PendingWork) {
    this.#store = store;
    this.#warnings = warnings;
    this.#work = work;
  }

  get value(): Settings {
    return this.#settings.value;
  }

  async load(): Promise<void> {
    try {
      this.#settings.value = parseSettings(await this.#store.readSettings());
      this.#mayWrite = true;
    } catch (error) {
      this.#warnings.add(hasCode(error, 'newer-version') ? 'newer-data' : 'not-saving');
    }
  }

  /** Changes settings and saves them. Throws, and changes nothing, if the board and rules cannot be dealt together. */
  change(changes: Partial<Settings>): void {
    const before = this.#settings.peek();
    batch(() => {
      this.override(changes);
      this.#work.add(this.#save(changes, before));
    });
  }

  /** Like `change`, but only until the program ends, as a command-line flag does. */
  override(changes: Partial<Settings>): void {
    const settings = { ...this.#settings.peek(), ...changes };
    checkDensity(settings.board, settings.rules);
    this.#settings.value = settings;
  }

  /**
   * Changes a setting whose new value depends on the old one. `change` is applied at once, and again to the
   * stored value, so that what another tab or terminal has changed meanwhile is kept.
   */
  update<Name extends keyof Settings>(
    name: Name,
    change: (value: Settings[Name]) => Settings[Name],
  ): Promise<void> {
    // The batch delays the setting's watchers until its write has begun.
    return this.#work.add(batch(() => this.#update(name, change)));
  }

  /** Reads a setting from the store again, as another tab or terminal may have changed it. */
  reload(name: keyof Settings): Promise<void> {
    return this.update(name, (stored) => stored);
  }

  async #update<Name extends keyof Settings>(
    name: Name,
    change: (value: Settings[Name]) => Settings[Name],
  ): Promise<void> {
    const expected = change(this.#settings.peek()[name]);
    this.override({ [name]: expected });
    this.#latestUpdates.set(name, change);
    let merged = expected;
    const saved = await this.#write((store) =>
      store.updateSettings((stored) => {
        // If the store has been cleared, or missed the last update, this tab's value is the better one.
        if (name in stored && !this.#unsaved.has(name)) merged = change(parseSettings(stored)[name]);
        return { [name]: merged, version: SETTINGS_VERSION };
      }),
    );
    if (saved) this.#unsaved.delete(name);
    else this.#unsaved.add(name);
    const changedSince = this.#latestUpdates.get(name) !== change || this.#settings.peek()[name] !== expected;
    if (saved && !changedSince) this.override({ [name]: merged });
  }

  /** Only the house rules that differ from `before` are saved, as another tab may have switched others. */
  #save(changes: Partial<Settings>, before: Settings): Promise<boolean> {
    const { rules } = changes;
    const versioned = { ...changes, version: SETTINGS_VERSION };
    if (!rules) return this.#write((store) => store.writeSettings(versioned));
    return this.#write((store) =>
      store.updateSettings((stored) => ({
        ...versioned,
        rules: mergeRules(parseSettings(stored).rules, before.rules, rules),
      })),
    );
  }

  /** Resolves to whether the write succeeded. */
  async #write(write: (store: Store) => Promise<void>): Promise<boolean> {
    try {
      if (this.#mayWrite) await write(this.#store);
      return this.#mayWrite;
    } catch {
      this.#warnings.add('not-saving');
      return false;
    }
  }
}
