import type { History } from '../history/history.js';
import type { PendingWork } from '../pending-work.js';
import type { Platform } from '../platform.js';
import type { SettingsStore } from '../settings/settings-store.js';
import type { Store } from '../store/store.js';
import type { Warnings } from '../warnings.js';

/** What the classes of this folder share. `loadPlayer` makes it. */
export interface GameServices {
  readonly platform: Platform;
  readonly store: Store;
  /** Tells this tab's or terminal's running game from those of others that use the same store. */
  readonly owner: string;
  readonly settings: SettingsStore;
  readonly history: History;
  readonly warnings: Warnings;
  readonly work: PendingWork;
}
