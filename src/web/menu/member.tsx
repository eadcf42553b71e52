/** Choosing a name in the shared hall of fame, carrying it to another device, and deleting it. */
import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { troubleInWords } from '../../i18n/hall.js';
import type { Membership } from '../../play/membership.js';
import type { Trouble } from '../../protocol/client.js';
import { keepStorage } from '../backup.js';
import { Copyable } from '../copyable.js';
import { usePage, useWatch } from '../page.js';
import { recall, remember } from '../tab.js';
import { useWords } from '../words.js';
import { Switch } from './controls.js';

interface Props {
  membership: Membership;
  /** Called once the records on this device have been deleted. */
  onCleared: () => void;
}

type Attempt = (work: () => Promise<Trouble | undefined>, success?: string) => void;

function Joining({ membership, attempt }: Props & { attempt: Attempt }): JSX.Element {
  const { player, notice } = usePage();
  const t = useWords();
  const hasKey = useSignal(false);
  const typed = useSignal(player.settings.name);
  const joining = useSignal(false);
  const awaitsName = useWatch(() => membership.awaitsName) && !joining.value;
  const label = hasKey.value ? t.member.key : t.yourName;
  const submit = (event: Event): void => {
    event.preventDefault();
    if (joining.value) return;
    joining.value = true;
    attempt(async () => {
      const trouble = await (hasKey.value ? membership.adopt(typed.value) : membership.join(typed.value));
      joining.value = false;
      if (trouble) return trouble;
      // What was said of an earlier name is out of date, and the key is now something to lose.
      notice.value = null;
      keepStorage();
      return undefined;
    });
  };
  return (
    <>
      <p class="note">
        {hasKey.value ? t.member.keyTip : t.member.invitation}{' '}
        <button
          type="button"
          class="link"
          onClick={() => {
            hasKey.value = !hasKey.value;
            typed.value = '';
          }}
        >
          {hasKey.value ? t.member.chooseName : t.member.haveKey}
        </button>
      </p>
      <form class="offer" onSubmit={submit}>
        <input
          type="text"
          aria-label={label}
          placeholder={label}
          autocomplete="off"
          autocapitalize="off"
          spellcheck={false}
          value={typed.value}
          onInput={(event) => (typed.value = event.currentTarget.value)}
        />
        <button type="submit" class="primary">
          {t.member.join}
        </button>
      </form>
      {awaitsName && (
        <p class="note">
          {t.member.awaitsName}{' '}
          <button type="button" class="link" onClick={() => membership.signOut()}>
            {t.member.confirm.signOut}
          </button>
        </p>
      )}
    </>
  );
}

/** The clipboard cannot be read without asking, so a tab notes that it has put the key there. */
const KEY_COPIED = 'key copied';

function takeKeyOffClipboard(): void {
  if (recall(KEY_COPIED)) navigator.clipboard?.writeText('').catch(() => {});
  remember(KEY_COPIED, '');
}

function Account({ membership, attempt, onCleared }: Props & { attempt: Attempt }): JSX.Element {
  const { player, notice } = usePage();
  const t = useWords();
  const asked = useSignal<'key' | 'signOut' | 'leave' | null>(null);
  const clears = useSignal(false);
  const name = useWatch(() => membership.name);
  const { secret = '' } = membership;
  const go = async (): Promise<Trouble | undefined> => {
    const trouble = await (asked.value === 'leave' ? membership.leave() : membership.signOut());
    if (trouble) return trouble;
    takeKeyOffClipboard();
    notice.value = null;
    if (clears.value) await player.clearRecords().then(onCleared, () => (notice.value = t.member.notCleared));
    return undefined;
  };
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
            onClick={() => {
              asked.value = asked.value === action ? null : action;
              clears.value = false;
            }}
          >
            {t.member.actions[action]}
          </button>
        ))}
      </div>
      {asked.value === 'key' && (
        <Copyable
          label={t.member.key}
          text={secret}
          note={t.hall.keyNote}
          onCopy={() => remember(KEY_COPIED, 'yes')}
        />
      )}
      {asked.value && asked.value !== 'key' && (
        <div class="copyable">
          <p class="note">{t.member.warnings[asked.value]}</p>
          <Switch
            label={t.member.clearRecords}
            about={t.member.clearRecordsNote}
            value={clears.value}
            onChange={(value) => (clears.value = value)}
          />
          <button type="button" onClick={() => attempt(go, asked.value === 'leave' ? t.hall.left : '')}>
            {t.member.confirm[asked.value]}
          </button>
        </div>
      )}
    </details>
  );
}

export function Member({ membership, onCleared }: Props): JSX.Element {
  const t = useWords();
  const said = useSignal({ text: '', failed: false });
  const attempt: Attempt = async (work, success = '') => {
    said.value = { text: t.working, failed: false };
    const trouble = await work();
    said.value = { text: trouble ? troubleInWords(trouble, t) : success, failed: Boolean(trouble) };
  };
  const Part = useWatch(() => membership.name) ? Account : Joining;
  const line = useRef<HTMLParagraphElement>(null);
  // The control that was used has gone, and the focus with it.
  useLayoutEffect(() => {
    if (document.activeElement !== document.body) return;
    line.current?.parentElement?.querySelector<HTMLElement>('summary, button')?.focus();
  }, [Part]);
  return (
    <>
      <Part membership={membership} attempt={attempt} onCleared={onCleared} />
      <p ref={line} class={said.value.failed ? 'said error' : 'said note'} aria-live="polite">
        {said.value.text}
      </p>
    </>
  );
}
