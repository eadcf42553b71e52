import { hasCode } from '../../engine/error.js';
import type { Store } from '../store/store.js';
import { DEFAULT_SETTINGS, mergeRules, parseSettings, SETTINGS_VERSION, type Settings } from './settings.js';

/** The settings in force, and their saving. Settings that could not be read are never written over. */
export class SettingsStore {
  values: Settings = DEFAULT_SETTINGS;

  readonly #store: Store;
  readonly #warn: (warning: 'newer-data' | 'not-saving') => void;
  /** How many times each setting has been revised. */
  readonly #revisions = new Map<keyof Settings, number>();
  /** The settings whose last revision could not be saved. */
  readonly #unsaved = new Set<keyof Settings>();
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

  /** Of the house rules it saves only those that differ from `before`, as another tab may have switched others. */
  async save(changes: Partial<Settings>, before: Settings): Promise<void> {
    const { rules } = changes;
    const whole = { ...changes, version: SETTINGS_VERSION };
    await this.#write(() =>
      rules
        ? this.#store.reviseSettings((stored) => ({
            ...whole,
            rules: mergeRules(parseSettings(stored).rules, before.rules, rules),
          }))
        : this.#store.writeSettings(whole),
    );
  }

  /** Changes a setting at once, and then in the store, where another tab or terminal may have changed it since. */
  async revise<Name extends keyof Settings>(
    name: Name,
    change: (value: Settings[Name]) => Settings[Name],
  ): Promise<void> {
    const expected = change(this.values[name]);
    this.values = { ...this.values, [name]: expected };
    const revision = (this.#revisions.get(name) ?? 0) + 1;
    this.#revisions.set(name, revision);
    let revised = expected;
    const saved = await this.#write(() =>
      this.#store.reviseSettings((stored) => {
        // A store that missed the last change, or has been cleared, knows less than this tab does.
        if (name in stored && !this.#unsaved.has(name)) revised = change(parseSettings(stored)[name]);
        return { [name]: revised, version: SETTINGS_VERSION };
      }),
    );
    this.#unsaved[saved ? 'delete' : 'add'](name);
    // A change that was made meanwhile is later than this one, and stands.
    if (saved && this.#revisions.get(name) === revision && this.values[name] === expected)
      this.values = { ...this.values, [name]: revised };
  }

  /** Gives whether it was saved. */
  async #write(change: () => Promise<void>): Promise<boolean> {
    try {
      if (this.#mayWrite) await change();
      return this.#mayWrite;
    } catch {
      this.#warn('not-saving');
      return false;
    }
  }
}
