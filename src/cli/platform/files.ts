import { createReadStream, existsSync, statSync } from 'node:fs';
import { DemineError } from '../../engine/error.js';
import { decodeChunks } from '../../formats/encoding/text.js';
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

/** A file of that name comes first. */
export function namesLink(path: string): boolean {
  return isLink(path) && !existsSync(path);
}

export function nameOf(path: string): string {
  return path === '-' ? 'standard input' : namesLink(path) ? 'the link' : path;
}

/** A file, or standard input for `-`, refused as soon as it is known to pass the limit. */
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
    throw new DemineError('cannot-read', `Cannot read ${nameOf(path)}: ${causeOf(error)}.`);
  }
}

/** Parses a text file, and puts the file's name in front of any complaint about its content. */
export async function parseFile<Result>(
  path: string,
  megabytes: number,
  parse: (text: string) => Result,
): Promise<Result> {
  let text = '';
  for await (const piece of decodeChunks(readBytes(path, megabytes))) text += piece;
  try {
    return parse(text);
  } catch (error) {
    throw error instanceof DemineError
      ? new DemineError(error.code, `${nameOf(path)}: ${error.message}`)
      : error;
  }
}

/** Resolves to false once nobody is reading any more. */
export function print(text: string | Uint8Array): Promise<boolean> {
  return new Promise((resolve) => process.stdout.write(text, (error) => resolve(!error)));
}
