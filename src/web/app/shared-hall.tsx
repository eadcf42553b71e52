/** What the play screen needs of the shared hall of fame. hall-loader.ts loads it on first use. */
import type { JSX } from 'preact';
import { describeHallNotice, describeSubmission } from '../../i18n/sentences/shared-hall.js';
import { HallAccount } from '../../play/hall/account.js';
import { watch } from '../../play/signals.js';
import { HallClient } from '../../protocol/client.js';
import type { App } from './context.js';
import { messagesOf, useMessages } from './messages.js';

export function createHallAccount(app: App, address: string, otherTabs: BroadcastChannel): HallAccount {
  const account = new HallAccount(app, new HallClient(address, app.platform));
  // The change is being written by now, and IndexedDB makes the other tabs' reads wait for it.
  watch(
    () => JSON.stringify(app.settings.value.halls),
    () => otherTabs.postMessage(null),
  );
  account.onNotice((notice) => (app.notice.value = describeHallNotice(notice, messagesOf(app))));
  // The host may have restored the name since this device found it missing.
  if (account.awaitsName) account.refresh();
  return account;
}

/** Says whether the current game counts on the server. */
export function SubmissionText({ account }: { account: HallAccount }): JSX.Element {
  const t = useMessages();
  const { status } = account.games;
  return <span role="status">{status && describeSubmission(status, t)}</span>;
}
