/** Asks the player to confirm signing out, or deleting their name from the server, and then does it. */
import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { describeRequestError } from '../../../i18n/sentences/shared-hall.js';
import type { HallAccount } from '../../../play/hall/account.js';
import { clearRecords } from '../../../play/player.js';
import type { RequestError } from '../../../protocol/client.js';
import { useApp } from '../../app/context.js';
import { useMessages } from '../../app/messages.js';
import { forgetPlayer } from '../../app/shared-hall.js';
import { Button } from '../../components/buttons.js';
import { bindSignal, Switch } from '../../components/form-controls.js';
import { useHallRequest } from '../../components/hall-requests.js';
import { ErrorAlert } from '../../components/notice.js';
import { takeKeyOffClipboard } from '../../platform/copied-key.js';

export type Departure = 'signOut' | 'leave';

interface SignOutProps {
  readonly action: Departure;
  readonly account: HallAccount;
  onDone(action: Departure): void;
}

export function SignOut({ action, account, onDone }: SignOutProps): JSX.Element {
  const app = useApp();
  const t = useMessages();
  const request = useHallRequest();
  const clears = useSignal(false);
  const confirm = async (): Promise<RequestError | undefined> => {
    const error = await (action === 'leave' ? account.leave() : account.signOut());
    if (error) return error;
    takeKeyOffClipboard();
    const failed = clears.value && (await clearRecords(app).catch(() => true));
    forgetPlayer(app);
    if (failed) app.notice.value = t.compete.notCleared;
    onDone(action);
    return undefined;
  };
  return (
    <>
      <p class="note">{t.compete.warnings[action]}</p>
      <Switch label={t.compete.clearRecords} about={t.compete.clearRecordsNote} {...bindSignal(clears)} />
      <Button
        class="danger"
        label={t.compete.confirm[action]}
        aria-disabled={request.working}
        onClick={() => request.run(confirm)}
      />
      <ErrorAlert>{request.error && describeRequestError(request.error, t)}</ErrorAlert>
    </>
  );
}
