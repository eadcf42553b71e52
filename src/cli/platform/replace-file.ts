import { rmSync, statSync } from 'node:fs';
import { open, realpath, rename, writeFile } from 'node:fs/promises';
import { DemineError } from '../../engine/error.js';
import { onEndingSignal } from '../../terminal/signals.js';
import { causeOf } from './files.js';

type Content = Uint8Array | AsyncIterable<string>;

/** The umask narrows the `mode` of a new file, unless `ignoreUmask` is set. */
async function writeAndMove(
  place: string,
  content: Content,
  { mode, ignoreUmask = false }: { mode: number; ignoreUmask?: boolean },
): Promise<void> {
  const draft = `${place}.${process.pid}.part`;
  const removeDraft = (): void => rmSync(draft, { force: true });
  const stopListening = onEndingSignal((status) => {
    removeDraft();
    process.exit(status);
  });
  try {
    const file = await open(draft, 'wx', mode);
    try {
      if (ignoreUmask) await file.chmod(mode);
      await writeFile(file, content);
      await file.sync();
    } finally {
      await file.close();
    }
    await rename(draft, place);
  } finally {
    stopListening();
    removeDraft();
  }
}

/**
 * Writes a file beside its place and then moves it there, so that a failure or a signal leaves what was there
 * whole, and nothing else. A file keeps its mode, and a new one gets `newMode`. A pipe or device is written to.
 */
export async function replaceFile(path: string, content: Content, newMode = 0o666): Promise<void> {
  try {
    const existing = statSync(path, { throwIfNoEntry: false });
    if (!existing) await writeAndMove(path, content, { mode: newMode });
    else if (existing.isFile())
      await writeAndMove(await realpath(path), content, { mode: existing.mode & 0o777, ignoreUmask: true });
    else await writeFile(path, content);
  } catch (error) {
    throw new DemineError('cannot-write', `Cannot write ${path}: ${causeOf(error)}.`);
  }
}
