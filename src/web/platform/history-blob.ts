/** Makes the history file that the player downloads. It runs in a worker, or on the page if that cannot. */
import { type ExportReport, prepareExport, readNothing } from '../../play/history/file/export.js';
import type { History } from '../../play/history/history.js';

const PART_CHARACTERS = 2 ** 20;

export interface HistoryBlob {
  readonly report: ExportReport;
  readonly blob: Blob;
}

/** Null if there are games but none can be read. */
export async function makeHistoryBlob(history: History): Promise<HistoryBlob | null> {
  const { report, lines } = await prepareExport(history);
  if (readNothing(report)) return null;
  // The browser can keep a blob on disk, where it would keep a string in memory.
  const parts: Blob[] = [];
  let text = '';
  for await (const line of lines()) {
    text += line;
    if (text.length < PART_CHARACTERS) continue;
    parts.push(new Blob([text]));
    text = '';
  }
  return { report, blob: new Blob([...parts, text]) };
}
