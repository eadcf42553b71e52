/** Choosing a name in the shared hall of fame, carrying it to another device, and deleting it. */
import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { describeRequestError } from '../../../../i18n/sentences/shared-hall.js';
import { useApp } from '../../../app/context.js';
import { useMessages } from '../../../app/messages.js';
import { Copyable } from '../../../components/copyable.js';
import { keepStorage } from '../../../platform/backup.js';
import { writeTimestamp } from '../../../platform/timestamps.js';
import { type MemberProps, SignOut } from './sign-out.js';

function Joining(props: MemberProps): JSX.Element {
  const { account, attempt } = props;
  const { settings, notice } = useApp();
  const t = useMessages();
  const hasKey = useSignal(false);
  const typed = useSignal(settings.value.name);
  const signingOut = useSignal(false);
  const joining = useSignal(false);
  const awaitsName = account.awaitsName && !joining.value;
  const label = hasKey.value ? t.account.key : t.yourName;
  const submit = (event: Event): void => {
    event.preventDefault();
    if (joining.value) return;
    joining.value = true;
    attempt(async () => {
      const error = await (hasKey.value ? account.signIn(typed.value) : account.join(typed.value));
      joining.value = false;
      if (error) return error;
      // What was said of an earlier name is out of date, and the key is now something to lose.
      notice.value = null;
      keepStorage();
      return undefined;
    });
  };
  return (
    <>
      <p class="note">
        {hasKey.value ? t.account.keyTip : t.account.invitation}{' '}
        <button
          type="button"
          class="link"
          onClick={() => {
            hasKey.value = !hasKey.value;
            typed.value = '';
          }}
        >
          {hasKey.value ? t.account.chooseName : t.account.haveKey}
        </button>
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
          onPaste={() => hasKey.value && writeTimestamp('key copied')}
          onInput={(event) => (typed.value = event.currentTarget.value)}
        />
        <button type="submit" class="primary">
          {t.account.join}
        </button>
      </form>
      {awaitsName && (
        <p class="note">
          {t.account.awaitsName}{' '}
          <button
            type="button"
            class="link"
            aria-pressed={signingOut.value}
            onClick={() => (signingOut.value = !signingOut.value)}
          >
            {t.account.actions.signOut}
          </button>
        </p>
      )}
      {awaitsName && signingOut.value && <SignOut action="signOut" {...props} />}
    </>
  );
}

function Account(props: MemberProps): JSX.Element {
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
          <button
            key={action}
            type="button"
            aria-pressed={asked.value === action}
            onClick={() => (asked.value = asked.value === action ? null : action)}
          >
            {t.account.actions[action]}
          </button>
        ))}
      </div>
      {asked.value === 'key' && (
        <Copyable
          label={t.account.key}
          text={secret}
          note={t.hall.keyNote}
          onCopy={() => writeTimestamp('key copied')}
        />
      )}
      {asked.value && asked.value !== 'key' && <SignOut key={asked.value} action={asked.value} {...props} />}
    </details>
  );
}

export function Member({ account, onCleared }: Omit<MemberProps, 'attempt'>): JSX.Element {
  const t = useMessages();
  const said = useSignal({ text: '', failed: false });
  const attempt: MemberProps['attempt'] = async (work, success = '') => {
    said.value = { text: t.working, failed: false };
    const error = await work();
    said.value = { text: error ? describeRequestError(error, t) : success, failed: Boolean(error) };
  };
  const Part = account.name ? Account : Joining;
  const line = useRef<HTMLParagraphElement>(null);
  // The control that was used has gone, and the focus with it.
  useLayoutEffect(() => {
    if (document.activeElement !== document.body) return;
    line.current?.parentElement?.querySelector<HTMLElement>('summary, button')?.focus();
  }, [Part]);
  return (
    <>
      <Part account={account} attempt={attempt} onCleared={onCleared} />
      <p ref={line} class={said.value.failed ? 'form-status error' : 'form-status note'} aria-live="polite">
        {said.value.text}
      </p>
    </>
  );
}
