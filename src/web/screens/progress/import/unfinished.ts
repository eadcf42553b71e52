/**
 * Lets one tab at a time store an import, and notices an import whose tab was closed or reloaded. A mark in
 * `localStorage` is set while games are being stored, under a Web Lock that the browser releases when the tab goes.
 */
import { readTimestamp, writeTimestamp } from '../../../platform/timestamps.js';

const LOCK = 'demine import';

/** A page that is served over plain HTTP has no locks. Two imports at once are safe, as a game is stored only once. */
function withLock<Result>(options: LockOptions, work: () => Promise<Result>): Promise<Result> {
  return navigator.locks ? navigator.locks.request(LOCK, options, work) : work();
}

export async function isImportingElsewhere(): Promise<boolean> {
  const locks = await navigator.locks?.query().catch(() => null);
  return locks?.held?.some(({ name, mode }) => name === LOCK && mode === 'exclusive') ?? false;
}

/** Waits for any other tab's import, and then runs `store`. Rejects if the signal aborts during the wait. */
export function asOnlyImport<Result>(signal: AbortSignal, store: () => Promise<Result>): Promise<Result> {
  return withLock({ signal }, async () => {
    writeTimestamp('import begun');
    const result = await store();
    forgetInterruption();
    return result;
  });
}

/** Waits until no tab is importing, and resolves to whether the last import was cut off. */
export function wasInterrupted(): Promise<boolean> {
  return withLock({ mode: 'shared' }, async () => readTimestamp('import begun') > 0).catch(() => false);
}

export function forgetInterruption(): void {
  writeTimestamp('import begun', 0);
}
