/** Lists the unfinished games other than the current one. Choosing one resumes it. */
import type { JSX } from 'preact';
import { describeSavedGame } from '../../../../i18n/sentences/game-menu.js';
import { useApp } from '../../../app/context.js';
import { useMessages } from '../../../app/messages.js';
import { MenuItem } from '../../../components/buttons.js';
import { Section } from '../../../components/form-controls.js';
import { useAsync } from '../../../components/hooks.js';
import { returnToBoard } from '../../../components/popover.js';

export function SavedGames(): JSX.Element | null {
  const { controller } = useApp();
  const t = useMessages();
  const [games, reload] = useAsync(() => controller.otherGames());
  const resume = async (id: string): Promise<void> => {
    games.value = null;
    if (await controller.resumeGame(id)) returnToBoard();
    else await reload();
  };
  if (!games.value?.length) return null;
  return (
    <Section title={t.savedGames}>
      {games.value.map((game) => {
        const [name, state] = describeSavedGame(game, t);
        const { id } = game.recording;
        return <MenuItem key={id} label={name} detail={state} onClick={() => resume(id)} />;
      })}
    </Section>
  );
}
