import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { decodeChunks } from '../../../formats/encoding/text.js';
import { describeImportError } from '../../../i18n/sentences/records.js';
import { importHistory } from '../../../play/history/import.js';
import { useApp } from '../../app/context.js';
import { useMessages } from '../../app/messages.js';
import { FilePicker, Section } from '../../components/form-controls.js';
import { downloadHistory, keepStorage } from '../../platform/backup.js';
import { chunksOf } from '../../platform/files.js';

export function Transfer({ onImport }: { onImport: () => Promise<void> }): JSX.Element {
  const { history } = useApp();
  const t = useMessages();
  const report = useSignal({ text: '', failed: false });
  const working = useSignal(false);
  const status = useRef<HTMLParagraphElement>(null);
  // The games that an import adds push its report out of view.
  useEffect(() => {
    if (report.value.text) status.current?.scrollIntoView({ block: 'nearest' });
  }, [report.value]);

  const run = async (work: () => Promise<{ text: string; failed: boolean }>): Promise<void> => {
    if (working.value) return;
    working.value = true;
    report.value = { text: t.working, failed: false };
    report.value = await work();
    working.value = false;
  };
  const save = async (): Promise<typeof report.value> => {
    const exported = await downloadHistory(history).catch(() => null);
    return {
      text: exported ? t.exported(exported) : t.exportFailed,
      failed: !exported || exported.unreadable,
    };
  };
  const load = async (file: File): Promise<typeof report.value> => {
    try {
      const imported = await importHistory(history, decodeChunks(chunksOf(file)));
      if (imported.added > 0) keepStorage();
      const cut = imported.missing > 0 ? [t.fileCutShort(imported.missing)] : [];
      return { text: [t.imported(imported), ...cut].join(t.coach.sentenceGap), failed: cut.length > 0 };
    } catch (error) {
      return { text: describeImportError(error, t) ?? t.transferFailed, failed: true };
    } finally {
      await onImport();
    }
  };

  return (
    <Section title={t.backup}>
      <p class="note">{t.backupNote}</p>
      <div class="actions">
        <button type="button" onClick={() => run(save)}>
          {t.export}
        </button>
        <FilePicker label={t.import} onPick={(file) => run(() => load(file))} />
      </div>
      <p ref={status} class={report.value.failed ? 'error' : undefined} role="status">
        {report.value.text}
      </p>
    </Section>
  );
}
