/**
 * What the import, export or removal of this tab is doing, or what the last one did. Only one runs at a time. It is
 * kept outside the screen, so that the work goes on while the player is elsewhere.
 */
import { computed, signal } from '@preact/signals';
import type { Reason } from '../../../../engine/errors/reason.js';
import type { transfer as messages } from '../../../../i18n/en/web/transfer.js';
import type { ExportReport } from '../../../../play/history/file/export.js';
import type { History } from '../../../../play/history/history.js';
import type { ImportReport, ReadingProgress, ScanReport } from '../../../../play/import/report.js';
import { watch } from '../../../../play/signals.js';
import { succeeded } from '../../../../play/worker-client.js';
import { downloadHistory } from '../../../platform/download-history.js';
import { tabGeneration } from '../../../platform/tab-state.js';
import { callTransferWorker } from '../../../platform/workers/transfer-client.js';

type Ending = keyof typeof messages.endings;

export type Running =
  | { readonly step: 'listing'; readonly files: number; cancel(): void }
  | { readonly step: 'scanning' | 'storing'; readonly progress?: ReadingProgress; cancel(): void }
  | {
      readonly step: 'choosing';
      readonly scan: ScanReport;
      confirm(names: ReadonlySet<string>): void;
      cancel(): void;
    }
  | { readonly step: 'waiting'; cancel(): void }
  | { readonly step: 'stopping' | 'exporting' | 'removing' };

export type Outcome =
  | { readonly kind: 'imported'; readonly report: ImportReport }
  /** A file that was chosen alone holds no game. */
  | { readonly kind: 'refused'; readonly reason: Reason }
  /** The report is null if nothing could be exported. */
  | { readonly kind: 'exported'; readonly report: ExportReport | null }
  | { readonly kind: 'removed'; readonly games: number }
  | { readonly kind: Ending };

export const running = signal<Running | null>(null);
export const outcome = signal<Outcome | null>(null);
export const isBusy = computed(() => running.value !== null);

/** Whether more files were chosen during the running task. */
export const hasRefusedFiles = signal(false);

/** Runs a task unless one is running. `signOut` aborts if the player signs out, and the outcome is then dropped. */
export async function runTask(
  first: Running,
  task: (signOut: AbortSignal) => Promise<Outcome>,
): Promise<void> {
  if (isBusy.value) return;
  const signOut = new AbortController();
  const unwatch = watch(
    () => tabGeneration.value,
    () => signOut.abort(),
  );
  outcome.value = null;
  running.value = first;
  try {
    const result = await task(signOut.signal);
    if (!signOut.signal.aborted) outcome.value = result;
  } finally {
    unwatch();
    running.value = null;
    hasRefusedFiles.value = false;
  }
}

// A report names the files of the player who has signed out.
watch(
  () => tabGeneration.value,
  () => (outcome.value = null),
);

export function exportGames(history: History): Promise<void> {
  return runTask({ step: 'exporting' }, async () => ({
    kind: 'exported',
    report: await downloadHistory(history).catch(() => null),
  }));
}

export function removeImport(history: History, importedAt: number): Promise<void> {
  return runTask({ step: 'removing' }, async () => {
    const games = await callTransferWorker((worker) => worker.removeImport(importedAt));
    history.markChanged();
    return succeeded(games) ? { kind: 'removed', games } : { kind: 'notRemoved' };
  });
}
