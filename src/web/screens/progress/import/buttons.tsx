/** Exports the whole history as one file, and imports such a file. */
import type { JSX } from 'preact';
import { DemineError } from '../../../../engine/errors/error.js';
import { IMPORT_MESSAGES } from '../../../../i18n/catalogues/importing.js';
import { describeError } from '../../../../i18n/sentences/errors.js';
import { importSummary } from '../../../../i18n/sentences/importing.js';
import { importFiles } from '../../../../play/import/import.js';
import { useApp } from '../../../app/context.js';
import { useMessages } from '../../../app/messages.js';
import { Button } from '../../../components/buttons.js';
import { FilePicker } from '../../../components/form-controls.js';
import { downloadHistory, keepStorage } from '../../../platform/backup.js';
import { chunksOf } from '../../../platform/files.js';
import { type Report, report } from './transfer.js';

export function ImportButtons({ onImport }: { onImport?(): void }): JSX.Element {
  const { history, language } = useApp();
  const t = useMessages();

  const run = async (work: () => Promise<Report>): Promise<void> => {
    if (report.value?.working) return;
    report.value = { text: t.working, working: true };
    report.value = await work();
  };
  const exportFile = async (): Promise<Report> => {
    const exported = await downloadHistory(history).catch(() => null);
    if (!exported) return { text: t.exportFailed, failed: true };
    return { text: t.exported(exported), failed: exported.unreadable };
  };
  const importFile = async (file: File): Promise<Report> => {
    try {
      const input = { path: file.name, inFolder: false, chunks: () => chunksOf(file) };
      const imported = await importFiles(history, [input], { importedAt: Date.now() });
      const messages = IMPORT_MESSAGES[language.value];
      if (imported.added > 0) keepStorage();
      const text = importSummary(imported, messages);
      if (imported.missing > 0)
        return { text: text + messages.sentenceGap + messages.fileCutShort(imported.missing), failed: true };
      return { text };
    } catch (error) {
      const text = error instanceof DemineError ? describeError(error, language.value) : t.transferFailed;
      return { text, failed: true };
    } finally {
      onImport?.();
    }
  };

  return (
    <div class="actions">
      <Button label={t.export} onClick={() => run(exportFile)} />
      <FilePicker label={t.import} onPick={(file) => run(() => importFile(file))} />
    </div>
  );
}
