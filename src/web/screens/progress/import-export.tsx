/** Exports the whole history as one file, and imports such a file. */
import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { DemineError } from '../../../engine/errors/error.js';
import { decodeChunks } from '../../../formats/encoding/text.js';
import { describeError } from '../../../i18n/sentences/errors.js';
import { importHistory } from '../../../play/history/import.js';
import { useApp } from '../../app/context.js';
import { useMessages } from '../../app/messages.js';
import { Button } from '../../components/buttons.js';
import { FilePicker } from '../../components/form-controls.js';
import { InView } from '../../components/in-view.js';
import { downloadHistory, keepStorage } from '../../platform/backup.js';
import { chunksOf } from '../../platform/files.js';

interface Report {
  readonly text: string;
  readonly failed?: boolean;
  readonly working?: boolean;
}

/** Returns the two buttons, and the report of what the last one did. */
export function useImportExport(onImport: () => Promise<void>): {
  buttons: JSX.Element;
  report: JSX.Element;
} {
  const { history, language } = useApp();
  const t = useMessages();
  const report = useSignal<Report | null>(null);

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
      const imported = await importHistory(history, decodeChunks(chunksOf(file)));
      if (imported.added > 0) keepStorage();
      const text = t.imported(imported);
      if (imported.missing > 0)
        return { text: text + t.coach.sentenceGap + t.fileCutShort(imported.missing), failed: true };
      return { text };
    } catch (error) {
      const text = error instanceof DemineError ? describeError(error, language.value) : t.transferFailed;
      return { text, failed: true };
    } finally {
      await onImport();
    }
  };

  const { text, failed } = report.value ?? {};
  return {
    buttons: (
      <div class="actions">
        <Button label={t.export} onClick={() => run(exportFile)} />
        <FilePicker label={t.import} onPick={(file) => run(() => importFile(file))} />
      </div>
    ),
    report: (
      <div class="transfer-report" role="status">
        {text && (
          <InView>
            <p class={failed ? 'error' : undefined}>{text}</p>
          </InView>
        )}
      </div>
    ),
  };
}
