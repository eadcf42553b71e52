/** Replaces a file atomically, so that a failure or a signal leaves the old file whole and no new one behind. */
import { rmSync, statSync } from 'node:fs';
import { open, realpath, rename, writeFile } from 'node:fs/promises';
import { onEndingSignal } from '../../terminal/process-signals.js';
import { refuseUnwritableFile } from './files.js';

type Content = Uint8Array | AsyncIterable<string>;

/** Writes a draft beside the path, and renames it. The umask narrows `mode`, unless `ignoreUmask` is set. */
async function writeAndRename(
  path: string,
  content: Content,
  { mode, ignoreUmask = false }: { mode: number; ignoreUmask?: boolean },
): Promise<void> {
  const draft = `${path}.${process.pid}.part`;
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
    await rename(draft, path);
  } finally {
    stopListening();
    removeDraft();
  }
}

/** An existing file keeps its mode, and a new one gets `newMode`. A pipe or a device is simply written to. */
export async function replaceFile(path: string, content: Content, newMode = 0o666): Promise<void> {
  try {
    const existing = statSync(path, { throwIfNoEntry: false });
    if (!existing) await writeAndRename(path, content, { mode: newMode });
    else if (existing.isFile())
      await writeAndRename(await realpath(path), content, { mode: existing.mode & 0o777, ignoreUmask: true });
    else await writeFile(path, content);
  } catch (error) {
    refuseUnwritableFile(path, error);
  }
}
