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
  readonly membership: HallAccount;
  /** Says whether the game in hand counts there. */
  readonly Fate: ComponentType;
}

export function enterHall(page: App, address: string, tabs: BroadcastChannel): Hall {
  const { player } = page;
  const wait = (milliseconds: number): Promise<void> =>
    new Promise((resolve) => setTimeout(resolve, milliseconds));
  const membership = new HallAccount(player, new HallClient(address), { entropy, wait });
  let known = player.settings.halls;
  player.subscribe(() => {
    const { halls } = player.settings;
    if (halls === known) return;
    // The write has begun, and IndexedDB makes the other tabs' reads wait for it.
    if (JSON.stringify(halls) !== JSON.stringify(known)) tabs.postMessage(null);
    known = halls;
  });
  membership.subscribe((notice) => {
    if (notice) page.notice.value = noticeInWords(notice, MENU_MESSAGES[page.language.peek()]);
  });
  // The host may have restored the name since this device found it missing.
  if (membership.awaitsName) membership.refresh();
  const Fate = (): JSX.Element => {
    const t = useWords();
    useWatch(() => membership.fate);
    const { fate } = follow(membership);
    return <span role="status">{fate && submissionInWords(fate, t)}</span>;
  };
  return { membership, Fate };
}
