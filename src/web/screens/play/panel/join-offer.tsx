/** One line that offers the server's hall of fame before a game, until the player joins or declines. */
import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useApp, useFirstScreenMessages } from '../../../app/context.js';
import { hallNameOf, hasHall } from '../../../app/hall-loader.js';
import { lazy } from '../../../app/lazy.js';
import { Button, IconButton } from '../../../components/buttons.js';
import { usePopover } from '../../../components/use-popover.js';

const loadDialogs = () => import('../../../components/name/name-dialogs.js');
const PlayerNameDialog = lazy(async () => (await loadDialogs()).PlayerNameDialog);
const Welcome = lazy(async () => (await loadDialogs()).Welcome);

export function JoinOffer(): JSX.Element | null {
  const app = useApp();
  const { settings, controller } = app;
  const t = useFirstScreenMessages();
  const { button, props } = usePopover();
  const joined = useSignal(false);
  const isMember = Boolean(hallNameOf(app));
  const decline = (): void => settings.change({ declinedHall: true });
  if (!hasHall.value || controller.session.state.unranked.length > 0) return null;
  if (isMember ? !joined.value && !props : settings.value.declinedHall) return null;
  return (
    <div class="join-offer">
      {isMember ? (
        <Welcome />
      ) : (
        <>
          <Button class="link" label={t.joinOffer} {...button} />
          <IconButton class="plain" icon="close" label={t.noThanks} onClick={decline} />
        </>
      )}
      {props && <PlayerNameDialog wants="join" onSaved={() => (joined.value = true)} {...props} />}
    </div>
  );
}
