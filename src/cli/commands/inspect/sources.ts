/** Lists the files that an argument of `demine inspect` stands for: itself, or all those in a folder and below it. */
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { sep } from 'node:path';
import { MAX_REPLAY_MEGABYTES } from '../../../formats/opened.js';
import { decodeName } from '../../../formats/replays/player-name.js';
import { refuseUnreadableFile, statusOf } from '../../platform/files.js';
import { readWhole } from '../../platform/open-path.js';

export interface SourceFile {
  readonly path: string;
  /** Whether it was found in a folder, and not asked for by name. */
  readonly inFolder: boolean;
  read(): Uint8Array | Promise<Uint8Array>;
}

const DOT = 46;

function readFile(rawPath: Buffer, path: string): Uint8Array {
  try {
    return readFileSync(rawPath);
  } catch (error) {
    refuseUnreadableFile(path, error);
  }
}

/**
 * Yields the files at or under a path in the order of their names, without hidden ones. `rawPath` is the path as bytes,
 * because names that were unpacked from a Chinese archive are often not UTF-8.
 */
function* walk(rawPath: Buffer, path: string, ancestorIds: readonly string[]): Generator<SourceFile> {
  try {
    const entry = statSync(rawPath, { bigint: true });
    if (entry.isFile()) {
      // `readWhole` refuses a file that is too large, and does not read it.
      const isTooLarge = entry.size > MAX_REPLAY_MEGABYTES * 2 ** 20;
      yield { path, inFolder: true, read: () => (isTooLarge ? readWhole(path) : readFile(rawPath, path)) };
    }
    const id = `${entry.dev}:${entry.ino}`;
    // A symbolic link may lead back to an ancestor.
    if (!entry.isDirectory() || ancestorIds.includes(id)) return;
    const slash = path.endsWith(sep) ? '' : sep;
    for (const name of readdirSync(rawPath, 'buffer').sort(Buffer.compare)) {
      if (name[0] === DOT) continue;
      const child = Buffer.concat([rawPath, Buffer.from(slash), name]);
      yield* walk(child, path + slash + decodeName(name), [...ancestorIds, id]);
    }
  } catch (error) {
    yield { path, inFolder: true, read: () => refuseUnreadableFile(path, error) };
  }
}

export function isFolder(path: string): boolean {
  return path !== '-' && statusOf(path)?.isDirectory() === true;
}

export function sourcesOf(path: string): SourceFile[] {
  if (isFolder(path)) return [...walk(Buffer.from(path), path, [])];
  return [{ path, inFolder: false, read: () => readWhole(path) }];
}
