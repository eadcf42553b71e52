/** Wires the parts of the play layer to one store. Every front end starts here. */
import { GameController } from './game/controller.js';
import { SavedGames } from './game/saving/saved-games.js';
import type { GameServices } from './game/services.js';
import { History } from './history/history.js';
import { PendingWork } from './pending-work.js';
import type { Platform } from './platform.js';
import { SettingsStore } from './settings/settings-store.js';
import type { Store } from './store/store.js';
import { Warnings } from './warnings.js';

export interface Player {
  readonly platform: Platform;
  readonly settings: SettingsStore;
  /** The finished games. */
  readonly history: History;
  /** The unfinished games in the store. */
  readonly savedGames: SavedGames;
  /** The game that is being played. */
  readonly controller: GameController;
  readonly warnings: Warnings;
  /** For a game that is played beside the controller's, as a contest's is. */
  readonly services: GameServices;
  /** Resolves once everything so far has been saved, or has failed to be. */
  settled(): Promise<void>;
}

/** `owner` identifies this tab or terminal among those that use the same store. */
export async function loadPlayer(
  store: Store,
  platform: Platform,
  owner = platform.entropy(),
): Promise<Player> {
  const warnings = new Warnings();
  const work = new PendingWork();
  const settings = new SettingsStore(store, warnings, work);
  await settings.load();
  const history = new History(store, warnings, async (id) =>
    (await import('./contest/withheld-replays.js')).isWithheld({ settings, platform }, id),
  );
  const services = { platform, store, owner, settings, history, warnings, work };
  const savedGames = new SavedGames(services);
  const controller = new GameController(services, savedGames);
  return {
    platform,
    settings,
    history,
    savedGames,
    controller,
    warnings,
    services,
    settled: () => work.settled(),
  };
}

/** Deletes every game, the current one too, the quiz's best streaks and what has been learnt. Rejects if the store fails. */
export async function clearRecords({ controller, settings, history, settled }: Player): Promise<void> {
  controller.discard();
  settings.change({ quiz3: 0, quiz6: 0, quiz9: 0 });
  await settled();
  for (const store of [history.unsaved, history.store]) await store.writeSettings({ learning: null });
  await history.clear();
}
