/** The player's account in the shared hall of fame: joining, and then the name, its key and signing out. */
import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { HallAccount } from '../../../play/hall/account.js';
import { useMessages } from '../../app/messages.js';
import { Button } from '../../components/buttons.js';
import { Copyable } from '../../components/copyable.js';
import { InView } from '../../components/in-view.js';
import { PlayerNameForm } from '../../components/name/player-name-form.js';
import { noteKeyCopied } from '../../platform/copied-key.js';
import { type Departure, SignOut } from './sign-out.js';

const ACTIONS = ['name', 'key', 'signOut', 'leave'] as const;

interface AccountProps {
  readonly account: HallAccount;
  onDone(action: Departure): void;
}

function Visitor({ account, onDone }: AccountProps): JSX.Element {
  const t = useMessages();
  const signingOut = useSignal(false);
  const toggle = (): boolean => (signingOut.value = !signingOut.value);
  return (
    <>
      <PlayerNameForm wants="join" />
      {account.awaitsName && !account.isJoining && (
        <>
          <p class="note">
            {t.compete.awaitsName}{' '}
            <Button
              class="link"
              label={t.compete.actions.signOut}
              aria-expanded={signingOut.value}
              onClick={toggle}
            />
          </p>
          {signingOut.value && (
            <InView>
              <SignOut action="signOut" account={account} onDone={onDone} />
            </InView>
          )}
        </>
      )}
    </>
  );
}

function Member({ account, onDone }: AccountProps): JSX.Element {
  const t = useMessages();
  const asked = useSignal<(typeof ACTIONS)[number] | null>(null);
  const action = asked.value;
  return (
    <>
      <p class="note">{t.compete.whatCounts}</p>
      <div class="account-actions">
        {ACTIONS.map((option) => (
          <Button
            key={option}
            label={t.compete.actions[option]}
            aria-pressed={action === option}
            onClick={() => (asked.value = action === option ? null : option)}
          />
        ))}
      </div>
      {action && (
        <InView key={action}>
          {action === 'name' && <PlayerNameForm wants="name" onSaved={() => (asked.value = null)} />}
          {action === 'key' && (
            <Copyable
              label={t.names.key}
              text={account.secret ?? ''}
              note={t.hall.keyNote}
              onCopy={noteKeyCopied}
            />
          )}
          {(action === 'signOut' || action === 'leave') && (
            <SignOut action={action} account={account} onDone={onDone} />
          )}
        </InView>
      )}
    </>
  );
}

export function AccountCard({ account }: { account: HallAccount }): JSX.Element {
  const t = useMessages();
  const { name } = account;
  const departure = useSignal<Departure | null>(null);
  const heading = useRef<HTMLHeadingElement>(null);
  const shownName = useRef(name);
  useLayoutEffect(() => {
    if (name) departure.value = null;
    // Signing in or out removes the control that had the focus.
    if (name !== shownName.current && document.activeElement === document.body) heading.current?.focus();
    shownName.current = name;
  }, [name]);
  const Controls = name ? Member : Visitor;
  const farewell = departure.value === 'leave' ? t.hall.nameDeleted : t.compete.signedOut;
  return (
    <section class="stack account">
      <h2 ref={heading} tabIndex={-1}>
        {name ? t.hall.playingAs(name) : t.names.joinTitle}
      </h2>
      <p class="farewell" role="status">
        {departure.value && farewell}
      </p>
      <Controls account={account} onDone={(action) => (departure.value = action)} />
    </section>
  );
}
