/** Lists the files that an argument of `demine inspect` stands for: itself, or all those in a folder and below it. */
import { readFileSync } from 'node:fs';
import { MAX_REPLAY_MEGABYTES } from '../../../formats/opened.js';
import { refuseUnreadableFile } from '../../platform/files.js';
import { type FoundFile, filesUnder, isFolder } from '../../platform/folders.js';
import { readWhole } from '../../platform/open-path.js';

export interface SourceFile {
  readonly path: string;
  /** Whether it was found in a folder, and not asked for by name. */
  readonly inFolder: boolean;
  read(): Uint8Array | Promise<Uint8Array>;
}

function readFound(file: FoundFile): Uint8Array | Promise<Uint8Array> {
  if ('error' in file) refuseUnreadableFile(file.path, file.error);
  // `readWhole` refuses a file that is too large, and does not read it.
  if (file.size > MAX_REPLAY_MEGABYTES * 2 ** 20) return readWhole(file.path);
  try {
    return readFileSync(file.rawPath);
  } catch (error) {
    refuseUnreadableFile(file.path, error);
  }
}

export function sourcesOf(path: string): SourceFile[] {
  if (!isFolder(path)) return [{ path, inFolder: false, read: () => readWhole(path) }];
  return filesUnder(path).map((file) => ({ path: file.path, inFolder: true, read: () => readFound(file) }));
}
