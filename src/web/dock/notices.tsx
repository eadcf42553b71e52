import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import type { Warning } from '../../play/player.js';
import { Icon } from '../icons.js';
import { useMessages, usePage, useWatch } from '../page.js';

function Notice({ text, onDismiss }: { text: string; onDismiss: () => void }): JSX.Element {
  return (
    <div class="notice">
      <p role="alert">{text}</p>
      <button type="button" class="plain square" aria-label={useMessages().dismiss} onClick={onDismiss}>
        <Icon name="close" />
      </button>
    </div>
  );
}

export function PageNotice(): JSX.Element | null {
  const { notice } = usePage();
  return notice.value ? <Notice text={notice.value} onDismiss={() => (notice.value = null)} /> : null;
}

export function Notices(): JSX.Element {
  const { player, room } = usePage();
  const t = useMessages();
  const dismissed = useSignal<Warning[]>([]);
  useWatch(({ warnings }) => warnings.size);
  return (
    <>
      {!room.value && <PageNotice />}
      {[...player.warnings]
        .filter((warning) => !dismissed.value.includes(warning))
        .map((warning) => (
          <Notice
            key={warning}
            text={t.warnings[warning]}
            onDismiss={() => (dismissed.value = [...dismissed.value, warning])}
          />
        ))}
    </>
  );
}
