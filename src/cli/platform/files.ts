/** Reads files and standard input, writes standard output, and puts the errors of the file system into words. */
import { createReadStream, existsSync, fstatSync, type Stats, statSync } from 'node:fs';
import { DemineError } from '../../engine/error.js';
import { isLink } from '../../formats/native/link-text.js';

const CAUSES: Record<string, string> = {
  ENOENT: 'no such file or folder',
  ENOTDIR: 'part of its path is not a folder',
  EEXIST: 'part of its path is not a folder',
  EISDIR: 'it is a folder',
  EACCES: 'permission denied',
  EROFS: 'the disk is read-only',
  ENOSPC: 'the disk is full',
  EFBIG: 'the file would be too large',
  EPIPE: 'its reader has gone',
};

export function causeOf(error: unknown): string {
  const { code = '', message } = error as NodeJS.ErrnoException;
  return CAUSES[code] ?? message;
}

/** Whether an argument is a link. It is not if a file has that name. */
export function namesLink(path: string): boolean {
  return isLink(path) && !existsSync(path);
}

/** What messages call an input. */
export function nameOf(path: string): string {
  if (path === '-') return 'standard input';
  return namesLink(path) ? 'the link' : path;
}

export function refuseUnreadableFile(name: string, error: unknown): never {
  throw new DemineError('cannot-read', `Cannot read ${name}: ${causeOf(error)}.`);
}

/** Takes a path or a file descriptor. Returns null on any error, whose cause the reading or writing will name. */
export function statusOf(file: string | number): Stats | null {
  try {
    return typeof file === 'number' ? fstatSync(file) : statSync(file);
  } catch {
    return null;
  }
}

/** Reads a file, or standard input for `-`, in chunks. It throws as soon as the size is known to pass the limit. */
export async function* readBytes(path: string, megabytes: number): AsyncGenerator<Uint8Array> {
  const check = (bytes: number): void => {
    if (bytes > megabytes * 2 ** 20)
      throw new DemineError('too-large', `${nameOf(path)} is over the limit of ${megabytes} MB.`);
  };
  try {
    if (path !== '-') check(statSync(path).size);
    let bytes = 0;
    for await (const chunk of path === '-' ? process.stdin : createReadStream(path)) {
      bytes += chunk.length;
      check(bytes);
      yield chunk;
    }
  } catch (error) {
    if (error instanceof DemineError) throw error;
    refuseUnreadableFile(nameOf(path), error);
  }
}

/** Writes to standard output. Resolves to false once nobody is reading any more. */
export function print(text: string | Uint8Array): Promise<boolean> {
  return new Promise((resolve) => process.stdout.write(text, (error) => resolve(!error)));
}
