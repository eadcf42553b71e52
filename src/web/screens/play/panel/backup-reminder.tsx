/** Now and then after a game, offers to export a backup, if the browser may evict the records. */
import type { JSX } from 'preact';
import { useApp } from '../../../app/context.js';
import { useMessages } from '../../../app/messages.js';
import { Button } from '../../../components/buttons.js';
import { useAsync } from '../../../components/hooks.js';
import { Notice } from '../../../components/notice.js';
import { gamesToRemindOf } from '../../../platform/backup.js';
import { downloadHistory } from '../../../platform/download-history.js';

export function BackupReminder(): JSX.Element | null {
  const { history, settled, notice } = useApp();
  const t = useMessages();
  const [games] = useAsync(() => settled().then(() => gamesToRemindOf(history)));
  const backUp = async (): Promise<void> => {
    games.value = 0;
    const report = await downloadHistory(history).catch(() => null);
    notice.value = report ? t.exported(report) : t.exportFailed;
  };
  if (!games.value) return null;
  return (
    <Notice onDismiss={() => (games.value = 0)}>
      {t.backupReminder(games.value)} <Button class="link" label={t.backUpNow} onClick={backUp} />
    </Notice>
  );
}
