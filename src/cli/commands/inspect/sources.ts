import { readdirSync, readFileSync, statSync } from 'node:fs';
import { sep } from 'node:path';
import { DemineError } from '../../../engine/error.js';
import { MAX_REPLAY_MEGABYTES } from '../../../formats/opened.js';
import { decodeName } from '../../../formats/replays/player-name.js';
import { causeOf } from '../../platform/files.js';
import { readWhole } from '../../platform/open-path.js';

export interface Source {
  readonly path: string;
  /** Found in a folder, and not asked for by name. */
  readonly found: boolean;
  read(): Uint8Array | Promise<Uint8Array>;
}

const DOT = 46;

function unreadable(path: string, error: unknown): never {
  throw new DemineError('cannot-read', `Cannot read ${path}: ${causeOf(error)}.`);
}

function readFound(place: Buffer, path: string): Uint8Array {
  try {
    return readFileSync(place);
  } catch (error) {
    unreadable(path, error);
  }
}

/**
 * The files at or under a place, in the order of their names, without hidden ones. `place` is bytes, because
 * names unpacked from a Chinese archive are often not UTF-8. `above` holds the folders that lead to it.
 */
function* walk(place: Buffer, path: string, above: readonly string[]): Generator<Source> {
  try {
    const entry = statSync(place, { bigint: true });
    if (entry.isFile()) {
      const oversized = entry.size > MAX_REPLAY_MEGABYTES * 2 ** 20;
      yield { path, found: true, read: () => (oversized ? readWhole(path) : readFound(place, path)) };
    }
    const id = `${entry.dev}:${entry.ino}`;
    // A link may lead back up.
    if (!entry.isDirectory() || above.includes(id)) return;
    const slash = path.endsWith(sep) ? '' : sep;
    for (const name of readdirSync(place, 'buffer').sort(Buffer.compare)) {
      if (name[0] === DOT) continue;
      const inner = Buffer.concat([place, Buffer.from(slash), name]);
      yield* walk(inner, path + slash + decodeName(name), [...above, id]);
    }
  } catch (error) {
    yield { path, found: true, read: () => unreadable(path, error) };
  }
}

export function isFolder(path: string): boolean {
  try {
    return path !== '-' && statSync(path).isDirectory();
  } catch {
    // Reading it will name the cause.
    return false;
  }
}

export function sourcesOf(path: string): Source[] {
  return isFolder(path)
    ? [...walk(Buffer.from(path), path, [])]
    : [{ path, found: false, read: () => readWhole(path) }];
}
