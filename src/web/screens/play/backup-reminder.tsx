import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { useApp } from '../../app/context.js';
import { useMessages } from '../../app/messages.js';
import { Notice } from '../../components/notice.js';
import { downloadHistory, gamesToRemindOf } from '../../platform/backup.js';

/** Beside a game's result, and only now and then: offers a backup where the browser may evict the records. */
export function BackupReminder(): JSX.Element | null {
  const { history, settled, notice } = useApp();
  const t = useMessages();
  const games = useSignal(0);
  useEffect(() => {
    settled().then(async () => (games.value = await gamesToRemindOf(history)));
  }, []);
  const backUp = async (): Promise<void> => {
    games.value = 0;
    const report = await downloadHistory(history).catch(() => null);
    notice.value = report ? t.exported(report) : t.exportFailed;
  };
  if (games.value === 0) return null;
  return (
    <Notice text={t.backupReminder(games.value)} onDismiss={() => (games.value = 0)}>
      <button type="button" class="link" onClick={backUp}>
        {t.backUpNow}
      </button>
    </Notice>
  );
}
