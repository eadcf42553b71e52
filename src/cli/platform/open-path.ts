import { readFileSync, statSync } from 'node:fs';
import { DemineError } from '../../engine/error.js';
import { MAX_REPLAY_MEGABYTES, type Opened } from '../../formats/opened.js';
import type { Language } from '../../i18n/language.js';
import { nameOf, namesLink, readBytes } from './files.js';

const MAX_BYTES = MAX_REPLAY_MEGABYTES * 2 ** 20;

/** An ordinary file in one piece, which takes half the memory of a stream. Null leaves the rest to `readBytes`. */
function readAtOnce(path: string): Uint8Array | null {
  try {
    const entry = statSync(path);
    if (!entry.isFile() || entry.size === 0 || entry.size > MAX_BYTES) return null;
    const { buffer, byteOffset, length } = readFileSync(path);
    return new Uint8Array(buffer, byteOffset, length);
  } catch {
    return null;
  }
}

/** A file, a link, or standard input for `-`, within the limit on a replay's size. */
export async function readWhole(path: string): Promise<Uint8Array> {
  if (namesLink(path)) return Buffer.from(path);
  const file = path === '-' ? null : readAtOnce(path);
  if (file) return file;
  // Only the part that is written to takes memory.
  const room = new Uint8Array(MAX_BYTES);
  let length = 0;
  for await (const chunk of readBytes(path, MAX_REPLAY_MEGABYTES)) {
    room.set(chunk, length);
    length += chunk.length;
  }
  return room.subarray(0, length);
}

/** Puts the file's name in front of any complaint about its content. */
export async function namingFileInErrors<Result>(
  path: string,
  language: Language,
  work: () => Result,
): Promise<Result> {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof DemineError)) throw error;
    const { refusalInWords } = await import('../../i18n/refusals.js');
    throw new DemineError(error.code, `${nameOf(path)}: ${refusalInWords(error, language)}`);
  }
}

export async function openBytes(bytes: Uint8Array, path: string, language: Language = 'en'): Promise<Opened> {
  // The game's first frame does not wait for the readers.
  const { openInput: openFile } = await import('../../formats/open.js');
  return namingFileInErrors(path, language, () => openFile(bytes, path));
}

/** A replay, a board or a position, in any format. */
export async function openPath(path: string, language?: Language): Promise<Opened> {
  return openBytes(await readWhole(path), path, language);
}
