/** The notices at the top of the play screen's panel: the app's own, the backup reminder and storage warnings. */
import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import type { Warning } from '../../../../play/warnings.js';
import { useApp, useFirstScreenMessages } from '../../../app/context.js';
import { lazy } from '../../../app/lazy.js';
import { AppNotice, Notice } from '../../../components/notice.js';

/** The player did not ask for the reminder, so a failure to load it is not worth a message. */
const BackupReminder = lazy(async () => {
  const code = await import('./backup-reminder.js').catch(() => null);
  return code?.BackupReminder ?? (() => null);
});

export function Notices(): JSX.Element {
  const { controller, warnings } = useApp();
  const t = useFirstScreenMessages();
  const dismissed = useSignal<Warning[]>([]);
  const shown = warnings.all.filter((warning) => !dismissed.value.includes(warning));
  return (
    <>
      <AppNotice />
      {controller.outcome && <BackupReminder />}
      {shown.map((warning) => (
        <Notice key={warning} onDismiss={() => (dismissed.value = [...dismissed.value, warning])}>
          {t.warnings[warning]}
        </Notice>
      ))}
    </>
  );
}
