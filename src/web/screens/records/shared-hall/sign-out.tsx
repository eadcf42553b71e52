import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import type { HallAccount } from '../../../../play/hall/account.js';
import { clearRecords } from '../../../../play/player.js';
import type { RequestError } from '../../../../protocol/client.js';
import { useApp } from '../../../app/context.js';
import { useMessages } from '../../../app/messages.js';
import { Switch } from '../../../components/form-controls.js';
import { readTimestamp, writeTimestamp } from '../../../platform/timestamps.js';

export interface MemberProps {
  account: HallAccount;
  /** Runs the work, and shows what went wrong, or else `success`. */
  attempt(work: () => Promise<RequestError | undefined>, success?: string): void;
  /** Called once the records on this device have been deleted. */
  onCleared(): void;
}

/** The clipboard cannot be read without asking, so this goes by a note that the key was copied or pasted. */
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

/** The last step of signing out, or of deleting the name from the server too. */
export function SignOut({
  action,
  account,
  attempt,
  onCleared,
}: MemberProps & { action: 'signOut' | 'leave' }): JSX.Element {
  const app = useApp();
  const { notice } = app;
  const t = useMessages();
  const clears = useSignal(false);
  const go = async (): Promise<RequestError | undefined> => {
    const error = await (action === 'leave' ? account.leave() : account.signOut());
    if (error) return error;
    takeKeyOffClipboard();
    notice.value = null;
    if (clears.value) await clearRecords(app).then(onCleared, () => (notice.value = t.account.notCleared));
    return undefined;
  };
  return (
    <div class="copyable">
      <p class="note">{t.account.warnings[action]}</p>
      <Switch
        label={t.account.clearRecords}
        about={t.account.clearRecordsNote}
        value={clears.value}
        onChange={(value) => (clears.value = value)}
      />
      <button type="button" onClick={() => attempt(go, action === 'leave' ? t.hall.nameDeleted : '')}>
        {t.account.confirm[action]}
      </button>
    </div>
  );
}
