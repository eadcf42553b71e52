/** Asks the player to confirm signing out, or deleting their name from the server, and then does it. */
import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import type { HallAccount } from '../../../play/hall/account.js';
import { clearRecords } from '../../../play/player.js';
import type { RequestError } from '../../../protocol/client.js';
import { useApp } from '../../app/context.js';
import { useMessages } from '../../app/messages.js';
import { Button } from '../../components/buttons.js';
import { bindSignal, Switch } from '../../components/form-controls.js';
import { readTimestamp, writeTimestamp } from '../../platform/timestamps.js';

export interface AccountProps {
  account: HallAccount;
  /** Runs a request, and then shows its error, or else the `success` message. */
  attempt(work: () => Promise<RequestError | undefined>, success?: string): void;
  /** Called once the records on this device have been deleted. */
  onCleared(): void;
}

/** Reading the clipboard needs permission, so this relies on a stored note that the key was copied or pasted. */
function takeKeyOffClipboard(): void {
  if (readTimestamp('key copied') === 0) return;
  writeTimestamp('key copied', 0);
  if (navigator.clipboard) navigator.clipboard.writeText('').catch(() => {});
  else {
    // A page that is served over plain HTTP reaches the clipboard only through a copy command.
    const blank = (event: ClipboardEvent): void => {
      event.clipboardData?.setData('text/plain', ' ');
      event.preventDefault();
    };
    document.addEventListener('copy', blank);
    document.execCommand('copy');
    document.removeEventListener('copy', blank);
  }
}

export function SignOut(props: AccountProps & { action: 'signOut' | 'leave' }): JSX.Element {
  const { action, account, attempt, onCleared } = props;
  const app = useApp();
  const { notice } = app;
  const t = useMessages();
  const clears = useSignal(false);
  const confirm = async (): Promise<RequestError | undefined> => {
    const error = await (action === 'leave' ? account.leave() : account.signOut());
    if (error) return error;
    takeKeyOffClipboard();
    notice.value = null;
    if (clears.value) await clearRecords(app).then(onCleared, () => (notice.value = t.account.notCleared));
    return undefined;
  };
  const success = action === 'leave' ? t.hall.nameDeleted : '';
  return (
    <div class="sign-out">
      <p class="note">{t.account.warnings[action]}</p>
      <Switch label={t.account.clearRecords} about={t.account.clearRecordsNote} {...bindSignal(clears)} />
      <Button label={t.account.confirm[action]} onClick={() => attempt(confirm, success)} />
    </div>
  );
}
