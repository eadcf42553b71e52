/** The state of the Open/Flag switch. It belongs to a game, and lasts as long as that game or its continuation does. */
import type { Signal } from '@preact/signals';
import * as v from 'valibot';
import type { Player } from '../../../../play/player.js';
import { watch } from '../../../../play/signals.js';
import { tabSignal } from '../../../platform/tab-state.js';

/** The settings list this many games, which is more than anyone leaves unfinished. */
const MAX_GAMES = 20;

/** Returns whether a tap flags. The tab keeps it too, because a game that has not begun is not saved. */
export function createTapFlags({ controller, settings }: Player): Signal<boolean> {
  const tapFlags = tabSignal('tap flags', v.boolean(), false);
  const isListed = (): boolean => settings.value.flagModeGames.includes(controller.session.recording.id);
  const save = (): void => {
    const [{ id }, flags] = [controller.session.recording, tapFlags.value];
    if (flags === isListed()) return;
    settings.update('flagModeGames', (ids) =>
      [...ids.filter((other) => other !== id), ...(flags ? [id] : [])].slice(-MAX_GAMES),
    );
  };
  tapFlags.value = isListed() || (tapFlags.value && controller.session.game.status === 'ready');
  save();
  watch(() => tapFlags.value, save);
  watch(
    () => controller.session,
    async (session, previous) => {
      const { recording, game } = session;
      const continues =
        previous.game.over && game.status === 'playing' && recording.layout === previous.recording.layout;
      if (continues) return save();
      const flags = isListed();
      tapFlags.value = flags;
      if (!session.state.paused) return;
      // A resumed game may have been played in another tab since this one read the settings.
      await settings.reload('flagModeGames');
      if (controller.session === session && tapFlags.value === flags) tapFlags.value = isListed();
    },
  );
  return tapFlags;
}
