import { hasCode } from '../engine/error.js';
import { DEFAULT_SETTINGS, parseSettings, SETTINGS_VERSION, type Settings } from './settings.js';
import type { Store } from './store.js';

/** The settings in force, and their saving. Settings that could not be read are never written over. */
export class Preferences {
  values: Settings = DEFAULT_SETTINGS;

  readonly #store: Store;
  readonly #warn: (warning: 'newer-data' | 'not-saving') => void;
  #mayWrite = false;

  constructor(store: Store, warn: (warning: 'newer-data' | 'not-saving') => void) {
    this.#store = store;
    this.#warn = warn;
  }

  async load(): Promise<void> {
    try {
      this.values = parseSettings(await this.#store.readSettings());
      this.#mayWrite = true;
    } catch (error) {
      this.#warn(hasCode(error, 'newer-version') ? 'newer-data' : 'not-saving');
    }
  }

  async save(changes: Partial<Settings>): Promise<void> {
    if (!this.#mayWrite) return;
    await this.#store
      .writeSettings({ ...changes, version: SETTINGS_VERSION })
      .catch(() => this.#warn('not-saving'));
  }

  /** Changes a setting at once, and then in the store, where another tab or terminal may have changed it since. */
  async revise<Name extends keyof Settings>(
    name: Name,
    change: (value: Settings[Name]) => Settings[Name],
  ): Promise<void> {
    this.values = { ...this.values, [name]: change(this.values[name]) };
    const stored = await this.#store
      .readSettings()
      .then(parseSettings)
      .catch(() => this.values);
    this.values = { ...this.values, [name]: change(stored[name]) };
    await this.save({ [name]: this.values[name] });
  }
}
