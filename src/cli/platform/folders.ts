/** Lists the files in a folder and below it. */
import { readdirSync, statSync } from 'node:fs';
import { sep } from 'node:path';
import { isHidden } from '../../formats/hidden-files.js';
import { decodeName } from '../../formats/replays/player-name.js';
import { statusOf } from './files.js';

/**
 * A file, or something that could not be looked at and why. `rawPath` opens the file, as names that were unpacked from
 * a Chinese archive are often not UTF-8.
 */
export type FoundFile =
  | { readonly path: string; readonly rawPath: Buffer; readonly size: number }
  | { readonly path: string; readonly error: unknown };

function* walk(rawPath: Buffer, path: string, ancestorIds: readonly string[]): Generator<FoundFile> {
  try {
    const entry = statSync(rawPath, { bigint: true });
    if (entry.isFile()) yield { path, rawPath, size: Number(entry.size) };
    const id = `${entry.dev}:${entry.ino}`;
    // A symbolic link may lead back to an ancestor.
    if (!entry.isDirectory() || ancestorIds.includes(id)) return;
    const slash = path.endsWith(sep) ? '' : sep;
    for (const name of readdirSync(rawPath, 'buffer').sort(Buffer.compare)) {
      if (isHidden(name.toString())) continue;
      const child = Buffer.concat([rawPath, Buffer.from(slash), name]);
      yield* walk(child, path + slash + decodeName(name), [...ancestorIds, id]);
    }
  } catch (error) {
    yield { path, error };
  }
}

export function isFolder(path: string): boolean {
  return path !== '-' && statusOf(path)?.isDirectory() === true;
}

/** In the order of their names, and without hidden ones. */
export function filesUnder(folder: string): FoundFile[] {
  return [...walk(Buffer.from(folder), folder, [])];
}
