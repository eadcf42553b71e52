import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { decodeText } from '../../formats/text.js';
import { importRefusal } from '../../i18n/phrases.js';
import { exportHistory, importHistory } from '../../play/archive.js';
import { chunksOf, download } from '../files.js';
import { usePage } from '../page.js';
import { useWords } from '../words.js';
import { FilePicker, Section } from './controls.js';

export function Transfer({ onImport }: { onImport: () => Promise<void> }): JSX.Element {
  const { records } = usePage().player;
  const t = useWords();
  const report = useSignal({ text: '', failed: false });

  const run = async (work: () => Promise<string>): Promise<void> => {
    report.value = { text: t.working, failed: false };
    try {
      report.value = { text: await work(), failed: false };
    } catch (error) {
      report.value = { text: importRefusal(error, t) ?? t.transferFailed, failed: true };
    }
  };
  const save = async (): Promise<string> => {
    const lines: string[] = [];
    const exported = await exportHistory(records, (line) => lines.push(line));
    // Swedish writes dates as year-month-day, and unlike toISOString it keeps to local time.
    download(`demine-${new Date().toLocaleDateString('sv')}.jsonl`, lines);
    return t.exported(exported);
  };
  const load = async (file: File): Promise<string> => {
    try {
      return t.imported(await importHistory(records, { size: file.size, text: decodeText(chunksOf(file)) }));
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
      <p class={report.value.failed ? 'error' : undefined} role="status">
        {report.value.text}
      </p>
    </Section>
  );
}
