/** Says where a win stands in the server's hall of fame, or why it is not there and how the next one can be. */
import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { describeWinInHall } from '../../../../i18n/sentences/shared-hall.js';
import type { Outcome } from '../../../../play/game/outcome.js';
import { useApp } from '../../../app/context.js';
import { hallNameOf, hasHall } from '../../../app/hall-loader.js';
import { useMessages } from '../../../app/messages.js';
import { Button } from '../../../components/buttons.js';
import { useServerWatch } from '../../../components/hall-requests.js';
import { PlayerNameDialog } from '../../../components/name/name-dialogs.js';
import { usePopover } from '../../../components/use-popover.js';

export function HallStanding({ outcome }: { outcome: Outcome }): JSX.Element | null {
  const app = useApp();
  const { controller, router, settings } = app;
  const t = useMessages();
  const { button, props } = usePopover();
  const { summary } = outcome;
  const name = hallNameOf(app);
  const account = app.hallAccount.value;
  const status = account?.games.status;
  const wasMember = useSignal(Boolean(name)).value;
  useServerWatch(status?.kind === 'unconfirmed');
  if (!hasHall.value || (name && !account)) return null;

  const isRanked = summary.unranked.length === 0;
  if (!name && (!isRanked || settings.value.declinedHall)) return null;
  // The server's answer is not kept through a reload, so the rankings must tell what became of the win.
  if (name && isRanked && !status && controller.session.recording.origin === 'server') {
    return (
      <div class="win-note">
        <Button class="link" label={t.names.seeHall} onClick={() => router.open('#/compete')} />
      </div>
    );
  }
  const hasJustJoined = name && !wasMember;
  const words = hasJustJoined ? t.names.joined(name) : describeWinInHall(summary, account, t);
  // A win that is among the best times has its own link about names, and one is enough.
  const offersJoining = !name && !outcome.standing?.place;
  if (!words) return null;
  return (
    <div class="win-note">
      <span role="status">{words}</span>{' '}
      {offersJoining && <Button class="link" label={t.names.join} {...button} />}
      {props && <PlayerNameDialog wants="join" {...props} />}
    </div>
  );
}
