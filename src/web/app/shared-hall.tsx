/** What the play screen needs of the shared hall of fame. hall-loader.ts loads it on first use. */
import type { JSX } from 'preact';
import { describeHallNotice, describeSubmission } from '../../i18n/sentences/shared-hall.js';
import { HallAccount } from '../../play/hall/account.js';
import { watch } from '../../play/signals.js';
import { HallClient } from '../../protocol/client.js';
import { forgetTabState } from '../platform/tab-state.js';
import type { App } from './context.js';
import { messagesOf, useMessages } from './messages.js';

/** Removes what this tab still shows or keeps of a player who has signed out. */
export function forgetPlayer({ controller, notice }: App): void {
  if (controller.outcome || controller.wayBack.gameId) controller.discard();
  notice.value = null;
  forgetTabState();
}

export function createHallAccount(app: App, address: string): HallAccount {
  const account = new HallAccount(app, new HallClient(address, app.platform));
  let hallNotice = '';
  account.onNotice((notice) => {
    hallNotice = describeHallNotice(notice, messagesOf(app));
    app.notice.value = hallNotice;
  });
  // The name can change in another tab too.
  watch(
    () => app.settings.value.halls[address]?.name,
    (name, before) => {
      if (app.notice.value === hallNotice) app.notice.value = null;
      if (before && name === undefined) forgetPlayer(app);
    },
  );
  // The host may have restored the name since this device found it missing.
  if (account.awaitsName) account.refresh();
  account.results.sendStored();
  return account;
}

/** Says whether the current game counts on the server. */
export function SubmissionText({ account }: { account: HallAccount }): JSX.Element {
  const t = useMessages();
  const { status } = account.games;
  return <span role="status">{status && describeSubmission(status, t)}</span>;
}
