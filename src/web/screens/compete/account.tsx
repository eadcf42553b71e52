/** The player's account in the shared hall of fame: choosing a name, signing in with a key, and signing out. */
import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { describeRequestError } from '../../../i18n/sentences/shared-hall.js';
import { useApp } from '../../app/context.js';
import { useMessages } from '../../app/messages.js';
import { Button } from '../../components/buttons.js';
import { Copyable } from '../../components/copyable.js';
import { keepStorage } from '../../platform/backup.js';
import { writeTimestamp } from '../../platform/timestamps.js';
import { type AccountProps, SignOut } from './sign-out.js';
import '../../components/name-form.css';

/** Signing out takes the key off the clipboard, if this has noted that it may be there. */
const noteKeyCopied = (): void => writeTimestamp('key copied');

function JoinForm(props: AccountProps): JSX.Element {
  const { account, attempt } = props;
  const { settings, notice } = useApp();
  const t = useMessages();
  const hasKey = useSignal(false);
  const typed = useSignal(settings.value.name);
  const signingOut = useSignal(false);
  const joining = useSignal(false);
  const awaitsName = account.awaitsName && !joining.value;
  const label = hasKey.value ? t.account.key : t.yourName;
  const otherWay = hasKey.value ? t.account.chooseName : t.account.haveKey;
  const toggleKey = (): void => {
    hasKey.value = !hasKey.value;
    typed.value = '';
  };
  const submit = (event: Event): void => {
    event.preventDefault();
    if (joining.value) return;
    joining.value = true;
    attempt(async () => {
      const error = await (hasKey.value ? account.signIn(typed.value) : account.join(typed.value));
      joining.value = false;
      if (error) return error;
      // Any notice about an earlier name is out of date, and the stored key must now be kept from eviction.
      notice.value = null;
      keepStorage();
      return undefined;
    });
  };
  return (
    <>
      <p class="note">
        {hasKey.value ? t.account.keyTip : t.account.invitation}{' '}
        <Button class="link" label={otherWay} onClick={toggleKey} />
      </p>
      <form class="name-form" onSubmit={submit}>
        <input
          type="text"
          aria-label={label}
          placeholder={label}
          autocomplete="off"
          autocapitalize="off"
          spellcheck={false}
          value={typed.value}
          onPaste={hasKey.value ? noteKeyCopied : undefined}
          onInput={(event) => (typed.value = event.currentTarget.value)}
        />
        <Button type="submit" class="primary" label={t.account.join} />
      </form>
      {awaitsName && (
        <p class="note">
          {t.account.awaitsName}{' '}
          <Button
            label={t.account.actions.signOut}
            class="link"
            aria-pressed={signingOut.value}
            onClick={() => (signingOut.value = !signingOut.value)}
          />
        </p>
      )}
      {awaitsName && signingOut.value && <SignOut action="signOut" {...props} />}
    </>
  );
}

function AccountActions(props: AccountProps): JSX.Element {
  const { account } = props;
  const t = useMessages();
  const asked = useSignal<'key' | 'signOut' | 'leave' | null>(null);
  const { name, secret = '' } = account;
  return (
    <details>
      <summary>
        <bdi>{t.hall.playingAs(name ?? '')}</bdi>
      </summary>
      <div class="actions">
        {(['key', 'signOut', 'leave'] as const).map((action) => (
          <Button
            key={action}
            label={t.account.actions[action]}
            aria-pressed={asked.value === action}
            onClick={() => (asked.value = asked.value === action ? null : action)}
          />
        ))}
      </div>
      {asked.value === 'key' && (
        <Copyable label={t.account.key} text={secret} note={t.hall.keyNote} onCopy={noteKeyCopied} />
      )}
      {asked.value && asked.value !== 'key' && <SignOut key={asked.value} action={asked.value} {...props} />}
    </details>
  );
}

export function AccountPanel({ account, onCleared }: Omit<AccountProps, 'attempt'>): JSX.Element {
  const t = useMessages();
  const status = useSignal({ text: '', failed: false });
  const attempt: AccountProps['attempt'] = async (work, success = '') => {
    status.value = { text: t.working, failed: false };
    const error = await work();
    status.value = { text: error ? describeRequestError(error, t) : success, failed: Boolean(error) };
  };
  const Controls = account.name ? AccountActions : JoinForm;
  const line = useRef<HTMLParagraphElement>(null);
  // Signing in or out removes the control that had the focus.
  useLayoutEffect(() => {
    if (document.activeElement !== document.body) return;
    line.current?.parentElement?.querySelector<HTMLElement>('summary, button')?.focus();
  }, [Controls]);
  return (
    <>
      <Controls account={account} attempt={attempt} onCleared={onCleared} />
      <p ref={line} class={status.value.failed ? 'form-status error' : 'form-status note'} aria-live="polite">
        {status.value.text}
      </p>
    </>
  );
}
