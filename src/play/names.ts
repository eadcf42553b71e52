/** Changes the player's name, and the name on one record. Both functions throw if the name is too long. */
import type { RequestError } from '../protocol/client.js';
import type { HallAccount } from './hall/account.js';
import type { Player } from './player.js';
import { parseName } from './settings/name.js';

/** A player has one name. For a member of a shared hall of fame it changes there first, and the server may refuse. */
export async function changeName(
  { settings }: Pick<Player, 'settings'>,
  account: HallAccount | null | undefined,
  typed: string,
): Promise<RequestError | undefined> {
  const name = parseName(typed);
  if (account?.name) return account.join(name);
  settings.change({ name });
  return undefined;
}

/** Resolves to false if the record is gone, or the store refused the change. */
export async function renameRecord(
  { controller, history, settled }: Pick<Player, 'controller' | 'history' | 'settled'>,
  id: string,
  typed: string,
): Promise<boolean> {
  const signature = { name: parseName(typed), listed: true };
  const read = () => settled().then(() => history.summary(id).catch(() => null));
  if (controller.outcome?.summary.id === id) controller.outcome.sign(signature);
  else {
    const summary = await read();
    if (summary) await history.replace({ ...summary, ...signature });
  }
  return (await read())?.name === signature.name;
}
