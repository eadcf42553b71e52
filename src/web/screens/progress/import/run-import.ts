/** An import from start to end: it lists the files, reads them for their names, asks the player, and stores the games. */
import { signal } from '@preact/signals';
import { proxy } from 'comlink';
import * as v from 'valibot';
import type { ReadingProgress, ScanReport } from '../../../../play/import/report.js';
import { MemoryStore } from '../../../../play/store/memory-store.js';
import { succeeded, type WorkerReply } from '../../../../play/worker-client.js';
import type { App } from '../../../app/context.js';
import { keepStorage } from '../../../platform/backup.js';
import type { Chosen } from '../../../platform/file-drop.js';
import { listFiles } from '../../../platform/list-files.js';
import { tabSignal } from '../../../platform/tab-state.js';
import type { Imported, Refusal } from '../../../platform/workers/transfer.worker.js';
import { createTransferClient } from '../../../platform/workers/transfer-client.js';
import { remindElsewhere } from './reminder.js';
import { hasRefusedFiles, isBusy, type Outcome, outcome, running, runTask } from './transfer.js';
import { asOnlyImport, isImportingElsewhere } from './unfinished.js';

/** The board and mode that Progress is yet to turn to. */
export const categoryToShow = signal<Imported['mostAdded']>(null);

/** Set from choosing the files until their games are being stored. A reload loses the files. */
const holdsFiles = tabSignal('import chosen', v.boolean(), false);
if (holdsFiles.peek()) outcome.value = { kind: 'reloaded' };
holdsFiles.value = false;

class ImportRun {
  readonly #app: App;
  readonly #client = createTransferClient();
  readonly #cancelled = new AbortController();

  constructor(app: App) {
    this.#app = app;
  }

  /** Ends the run at once. The games that it has stored stay. */
  readonly cancel = (): void => {
    this.#cancelled.abort();
    this.#client.close();
  };

  async run(chosen: readonly Chosen[]): Promise<Outcome> {
    holdsFiles.value = true;
    try {
      const scan = (await this.#passFiles(chosen)) ?? (await this.#scan());
      if ('kind' in scan) return scan;
      const names = scan.replays > 0 ? await this.#askNames(scan) : new Set<string>();
      if (await isImportingElsewhere()) running.value = { step: 'waiting', cancel: this.cancel };
      return await asOnlyImport(this.#cancelled.signal, () => this.#store(names));
    } catch (error) {
      if (this.#cancelled.signal.aborted) return { kind: 'cancelled' };
      throw error;
    } finally {
      holdsFiles.value = false;
      this.#client.close();
    }
  }

  /** Resolves to null once the worker has all the files. */
  async #passFiles(chosen: readonly Chosen[]): Promise<Outcome | null> {
    let files = 0;
    for await (const batch of listFiles(chosen)) {
      this.#cancelled.signal.throwIfAborted();
      const reply = await this.#client.call((worker) => worker.addFiles(batch));
      if (!succeeded(reply)) return endingOf(reply);
      files += batch.length;
      running.value = { step: 'listing', files, cancel: this.cancel };
    }
    return files > 0 ? null : { kind: 'noFiles' };
  }

  async #scan(): Promise<ScanReport | Outcome> {
    this.#cancelled.signal.throwIfAborted();
    running.value = { step: 'scanning', cancel: this.cancel };
    const reply = await this.#client.call<ScanReport | Refusal>((worker) =>
      worker.scan(proxy(showProgress('scanning'))),
    );
    return succeeded(reply) ? reply : endingOf(reply);
  }

  #askNames(scan: ScanReport): Promise<ReadonlySet<string>> {
    return new Promise((confirm, reject) => {
      this.#cancelled.signal.addEventListener('abort', reject);
      running.value = { step: 'choosing', scan, confirm, cancel: this.cancel };
      remindElsewhere(this.#app, 'needsAnswer');
    });
  }

  async #store(names: ReadonlySet<string>): Promise<Outcome> {
    this.#cancelled.signal.throwIfAborted();
    holdsFiles.value = false;
    // The worker is asked to stop, and not terminated, so that it can report what it has added.
    const stop = (): void => {
      running.value = { step: 'stopping' };
      this.#client.call((worker) => worker.stop());
    };
    running.value = { step: 'storing', cancel: stop };
    const reply = await this.#client.call<Imported | Refusal>((worker) =>
      worker.store(names, proxy(showProgress('storing'))),
    );
    this.#app.history.markChanged();
    this.#cancelled.signal.throwIfAborted();
    if (!succeeded(reply)) return { kind: isQuotaError(reply) ? 'storageFull' : 'notStored' };
    if ('reason' in reply) return reply;
    if (reply.report.added > 0) keepStorage();
    categoryToShow.value = reply.mostAdded;
    return { kind: 'imported', report: reply.report };
  }
}

function endingOf(reply: WorkerReply<never>): Outcome {
  return { kind: reply === 'cancelled' ? reply : 'notRead' };
}

function isQuotaError(reply: WorkerReply<never>): boolean {
  return reply instanceof Error && (reply.cause as Error | null)?.name === 'QuotaExceededError';
}

/** Progress comes by a channel of its own, and so may arrive after its step has ended. */
function showProgress(step: 'scanning' | 'storing'): (progress: ReadingProgress) => void {
  return (progress) => {
    const now = running.value;
    if (now?.step === step) running.value = { ...now, progress };
  };
}

/** Imports the files, unless another task is running. Progress shows how it goes. */
export async function startImport(app: App, chosen: readonly Chosen[]): Promise<void> {
  if (isBusy.value) hasRefusedFiles.value = true;
  else if (app.history.store instanceof MemoryStore) outcome.value = { kind: 'noStorage' };
  else {
    const run = new ImportRun(app);
    await runTask({ step: 'listing', files: 0, cancel: run.cancel }, (signOut) => {
      signOut.addEventListener('abort', run.cancel);
      return run.run(chosen);
    });
    remindElsewhere(app, 'hasEnded');
  }
}
