import { DemineError } from '../engine/error.js';
import { MAX_REPLAY_MEGABYTES, type Opened } from '../formats/opened.js';
import type { Language } from '../i18n/language.js';
import { nameOf, namesLink, readBytes } from './files.js';

/** A file, a link, or standard input for `-`, within the limit on a replay's size. */
export async function readWhole(path: string): Promise<Uint8Array> {
  if (namesLink(path)) return Buffer.from(path);
  const chunks = [];
  for await (const chunk of readBytes(path, MAX_REPLAY_MEGABYTES)) chunks.push(chunk);
  const { buffer, byteOffset, length } = Buffer.concat(chunks);
  return new Uint8Array(buffer, byteOffset, length);
}

/** Puts the file's name in front of any complaint about its content. */
export async function worded<Result>(path: string, language: Language, work: () => Result): Promise<Result> {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof DemineError)) throw error;
    const { refusalInWords } = await import('../i18n/refusals.js');
    throw new DemineError(error.code, `${nameOf(path)}: ${refusalInWords(error, language)}`);
  }
}

export async function openBytes(bytes: Uint8Array, path: string, language: Language = 'en'): Promise<Opened> {
  // The game's first frame does not wait for the readers.
  const { openFile } = await import('../formats/open.js');
  return worded(path, language, () => openFile(bytes, path));
}

/** A replay, a board or a position, in any format. */
export async function openPath(path: string, language?: Language): Promise<Opened> {
  return openBytes(await readWhole(path), path, language);
}
