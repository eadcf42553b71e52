import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { describeSavedGame } from '../../../i18n/sentences/game-menu.js';
import type { SavedGame } from '../../../play/game/saved-games.js';
import { useApp } from '../../app/context.js';
import { useMessages } from '../../app/messages.js';
import { Section } from '../../components/form-controls.js';

/** The running games other than the one in hand. */
export function SavedGames({ close }: { close: () => void }): JSX.Element | null {
  const { controller } = useApp();
  const t = useMessages();
  const games = useSignal<SavedGame[]>([]);
  const load = async (): Promise<void> => {
    games.value = await controller.otherGames();
  };
  useEffect(() => void load(), []);
  const resume = async (id: string): Promise<void> => {
    games.value = [];
    if (await controller.resumeGame(id)) close();
    else await load();
  };
  if (games.value.length === 0) return null;
  return (
    <Section title={t.savedGames}>
      {games.value.map((game) => {
        const [name, state] = describeSavedGame(game, t);
        const { id } = game.recording;
        return (
          <button key={id} type="button" class="menu-item" onClick={() => resume(id)}>
            {name} <small>{state}</small>
          </button>
        );
      })}
    </Section>
  );
}
