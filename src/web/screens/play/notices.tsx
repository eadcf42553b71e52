import { useComputed, useSignal } from '@preact/signals';
import type { ComponentType, JSX } from 'preact';
import type { Warning } from '../../../play/warnings.js';
import { useApp, useFirstScreenMessages } from '../../app/context.js';
import { Lazy } from '../../app/lazy.js';
import { Notice } from '../../components/notice.js';

export function PageNotice(): JSX.Element | null {
  const { notice } = useApp();
  return notice.value ? <Notice text={notice.value} onDismiss={() => (notice.value = null)} /> : null;
}

/** The player did not ask for it, so a failure to load it is not worth a message. */
const loadReminder = (): Promise<ComponentType> =>
  import('./backup-reminder.js').then(
    ({ BackupReminder }) => BackupReminder,
    () => () => null,
  );

export function Notices(): JSX.Element {
  const { controller, warnings, room } = useApp();
  const t = useFirstScreenMessages();
  const dismissed = useSignal<Warning[]>([]);
  const isOver = useComputed(() => controller.outcome !== null);
  return (
    <>
      {!room.value && <PageNotice />}
      <Lazy wanted={isOver} load={loadReminder} />
      {warnings.all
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
