/** The one form that asks for the player's name. Where the server has a shared hall of fame, it also joins that. */
import { useSignal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { describeRequestError } from '../../../i18n/sentences/shared-hall.js';
import type { HallAccount } from '../../../play/hall/account.js';
import { changeName } from '../../../play/names.js';
import type { RequestError } from '../../../protocol/client.js';
import { type App, useApp } from '../../app/context.js';
import { hallNameOf, hasHall, loadHallAccount } from '../../app/hall-loader.js';
import { useMessages } from '../../app/messages.js';
import { keepStorage } from '../../platform/backup.js';
import { Button } from '../buttons.js';
import { useHallRequest } from '../hall-requests.js';
import { NameField } from './name-field.js';

export interface PlayerNameProps {
  /** What the player pressed: the way into the hall, or just the way to give or change a name. */
  readonly wants: 'join' | 'name';
  /** Says what joining means, in place of the usual note. */
  readonly invitation?: string;
  /** Further links to go under the field. */
  readonly links?: ComponentChildren;
  onSaved?(name: string): void;
}

type Request = (account: HallAccount, text: string) => Promise<RequestError | undefined>;

/** A player who only wants a name is offered the hall too, unless they have declined it. */
function kindOfForm(app: App, wants: PlayerNameProps['wants']): 'member' | 'join' | 'local' {
  if (hallNameOf(app)) return 'member';
  return wants === 'join' || (hasHall.value && !app.settings.value.declinedHall) ? 'join' : 'local';
}

export function PlayerNameForm({ wants, invitation, onSaved, links }: PlayerNameProps): JSX.Element {
  const app = useApp();
  const { settings } = app;
  const t = useMessages();
  const request = useHallRequest();
  const wantsKey = useSignal(false);
  const kind = kindOfForm(app, wants);
  const isKey = kind === 'join' && wantsKey.value;

  const ask = (send: Request) => async (text: string) => {
    const attempt = async (): Promise<RequestError | undefined> => {
      const account = await loadHallAccount(app).catch(() => null);
      return account ? send(account, text) : 'unreachable';
    };
    if (!(await request.run(attempt)) || !hallNameOf(app)) return;
    // The browser must not evict the key that it now stores.
    keepStorage();
    onSaved?.(settings.value.name);
  };
  const saveLocally = (name: string): void => {
    settings.change({ name, ...(kind === 'join' && { declinedHall: true }) });
    onSaved?.(name);
  };
  const forms = {
    member: {
      note: t.names.isPublic,
      action: { label: t.names.save, run: ask((account, name) => changeName(app, account, name)) },
    },
    local: { note: t.names.isLocal, action: { label: t.names.save, run: saveLocally } },
    join: {
      note: invitation ?? t.names.invitation,
      action: { label: t.names.join, run: ask((account, name) => account.join(name)) },
      otherAction: wants === 'name' ? { label: t.names.localOnly, run: saveLocally } : undefined,
    },
    key: {
      note: t.names.keyTip,
      action: { label: t.names.join, run: ask((account, key) => account.signIn(key)) },
    },
  };
  const toggleKey = (): void => {
    wantsKey.value = !isKey;
    request.clearError();
  };
  return (
    <NameField
      {...forms[isKey ? 'key' : kind]}
      label={isKey ? t.names.key : t.yourName}
      initial={isKey ? '' : settings.value.name}
      isKey={isKey}
      working={request.working}
      error={request.error && describeRequestError(request.error, t)}
      onEdit={request.clearError}
    >
      {kind === 'join' && (
        <Button class="link" label={isKey ? t.names.chooseName : t.names.haveKey} onClick={toggleKey} />
      )}
      {links}
    </NameField>
  );
}
