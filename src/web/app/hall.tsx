/** The hall of fame of the server that this page came from. It loads only for a player who has a use for it. */
import type { ComponentType, JSX } from 'preact';
import { noticeInWords, submissionInWords } from '../../i18n/hall.js';
import { MENU_MESSAGES } from '../../i18n/menu.js';
import { HallAccount } from '../../play/hall/account.js';
import { HallClient } from '../../protocol/client.js';
import { follow } from '../components/following.js';
import { entropy } from '../platform/entropy.js';
import { type App, useWatch } from './context.js';
import { useWords } from './messages.js';

export interface Hall {
  readonly account: HallAccount;
  /** Says whether the game in hand counts there. */
  readonly SubmissionLine: ComponentType;
}

export function enterHall(app: App, address: string, tabs: BroadcastChannel): Hall {
  const { player } = app;
  const wait = (milliseconds: number): Promise<void> =>
    new Promise((resolve) => setTimeout(resolve, milliseconds));
  const account = new HallAccount(player, new HallClient(address), { entropy, wait });
  let known = player.settings.halls;
  player.subscribe(() => {
    const { halls } = player.settings;
    if (halls === known) return;
    // The write has begun, and IndexedDB makes the other tabs' reads wait for it.
    if (JSON.stringify(halls) !== JSON.stringify(known)) tabs.postMessage(null);
    known = halls;
  });
  account.subscribe((notice) => {
    if (notice) app.notice.value = noticeInWords(notice, MENU_MESSAGES[app.language.peek()]);
  });
  // The host may have restored the name since this device found it missing.
  if (account.awaitsName) account.refresh();
  const SubmissionLine = (): JSX.Element => {
    const t = useWords();
    useWatch(() => account.submission);
    const { submission } = follow(account);
    return <span role="status">{submission && submissionInWords(submission, t)}</span>;
  };
  return { account, SubmissionLine };
}
