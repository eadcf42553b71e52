import { useSignal } from '@preact/signals';
import type { ComponentChildren, ComponentType, JSX } from 'preact';
import type { Warning } from '../../play/player.js';
import { Icon } from '../icons.js';
import { Lazy } from '../lazy.js';
import { useMessages, usePage, useWatch } from '../page.js';

interface Props {
  text: string;
  onDismiss: () => void;
  children?: ComponentChildren;
}

export function Notice({ text, onDismiss, children }: Props): JSX.Element {
  return (
    <div class="notice">
      <p role="alert">
        {text} {children}
      </p>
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

/** The player did not ask for it, so a failure to load it is not worth a message. */
const loadReminder = (): Promise<ComponentType> =>
  import('./reminder.js').then(
    ({ BackupReminder }) => BackupReminder,
    () => () => null,
  );

export function Notices(): JSX.Element {
  const { player, room, outcome } = usePage();
  const t = useMessages();
  const dismissed = useSignal<Warning[]>([]);
  useWatch(({ warnings }) => warnings.size);
  return (
    <>
      {!room.value && <PageNotice />}
      <Lazy wanted={outcome} load={loadReminder} />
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
