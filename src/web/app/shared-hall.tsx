/** The hall of fame of the server that this page came from. It loads only for a player who has a use for it. */
import type { ComponentType, JSX } from 'preact';
import { ALL_WEB_MESSAGES } from '../../i18n/catalogues/web-all.js';
import { describeHallNotice, describeSubmission } from '../../i18n/sentences/shared-hall.js';
import { HallAccount } from '../../play/hall/account.js';
import { watch } from '../../play/signals.js';
import { HallClient } from '../../protocol/client.js';
import type { App } from './context.js';
import { useMessages } from './messages.js';

export interface Hall {
  readonly account: HallAccount;
  /** Says whether the game in hand counts there. */
  readonly SubmissionLine: ComponentType;
}

export function enterHall(app: App, address: string, tabs: BroadcastChannel): Hall {
  const account = new HallAccount(app, new HallClient(address, app.platform));
  // The write has begun by now, and IndexedDB makes the other tabs' reads wait for it.
  watch(
    () => JSON.stringify(app.settings.value.halls),
    () => tabs.postMessage(null),
  );
  account.onNotice((notice) => {
    app.notice.value = describeHallNotice(notice, ALL_WEB_MESSAGES[app.language.peek()]);
  });
  // The host may have restored the name since this device found it missing.
  if (account.awaitsName) account.refresh();
  const SubmissionLine = (): JSX.Element => {
    const t = useMessages();
    const submission = account.games.status;
    return <span role="status">{submission && describeSubmission(submission, t)}</span>;
  };
  return { account, SubmissionLine };
}
