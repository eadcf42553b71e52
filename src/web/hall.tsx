/** The hall of fame of the server that this page came from. It loads only for a player who has a use for it. */
import type { ComponentType, JSX } from 'preact';
import { fateInWords } from '../i18n/hall.js';
import { Membership } from '../play/membership.js';
import type { Player } from '../play/player.js';
import { HallClient } from '../protocol/client.js';
import { follow } from './coach/following.js';
import { entropy } from './entropy.js';
import { useWatch } from './page.js';
import { useWords } from './words.js';

export interface Hall {
  readonly membership: Membership;
  /** Says whether the game in hand counts there. */
  readonly Fate: ComponentType;
}

export function enterHall(player: Player, address: string, tabs: BroadcastChannel): Hall {
  const wait = (milliseconds: number): Promise<void> =>
    new Promise((resolve) => setTimeout(resolve, milliseconds));
  const membership = new Membership(player, new HallClient(address), { entropy, wait });
  membership.subscribe(() => tabs.postMessage(player.settings.halls));
  const Fate = (): JSX.Element => {
    const t = useWords();
    useWatch(() => membership.fate);
    const { fate } = follow(membership);
    return <span role="status">{fate && fateInWords(fate, t)}</span>;
  };
  return { membership, Fate };
}
