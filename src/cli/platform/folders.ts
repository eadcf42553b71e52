/** Lists the files in a folder and below it. */
import { readdirSync, statSync } from 'node:fs';
import { sep } from 'node:path';
import { decodeName } from '../../formats/replays/player-name.js';
import { statusOf } from './files.js';

/** A file, or something that could not be looked at and why. */
export type FoundFile = {
  readonly path: string;
} /** `rawPath` opens the file. Names that were unpacked from a Chinese archive are often not UTF-8. */ & (
  | { readonly rawPath: Buffer; readonly size: number }
  | { readonly error: unknown }
);

const DOT = 46;

function* walk(rawPath: Buffer, path: string, ancestorIds: readonly string[]): Generator<FoundFile> {
  try {
    const entry = statSync(rawPath, { bigint: true });
    if (entry.isFile()) yield { path, rawPath, size: Number(entry.size) };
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
