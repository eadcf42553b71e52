/** Reads files and standard input, writes standard output, and gives the errors of the file system a reason. */
import { createReadStream, existsSync, fstatSync, type Stats, statSync } from 'node:fs';
import { DemineError } from '../../engine/errors/error.js';
import type { Reason } from '../../engine/errors/reason.js';
import { isOtherProgramsLink } from '../../formats/boards/address.js';
import { isLink } from '../../formats/native/link-text.js';
import { COMMAND_ERRORS } from '../../i18n/en/errors/command.js';
import { STORAGE_ERRORS } from '../../i18n/en/errors/storage.js';

/** The exit status after a user's mistake. */
export const USER_MISTAKE = 2;

/** Takes any error, even one that is wrapped in another. */
export function causeOf(error: unknown): Reason {
  const { code = '', message = String(error), cause } = Object(error) as Partial<NodeJS.ErrnoException>;
  const ours = [error, cause].find((one) => one instanceof DemineError);
  return ours?.reason ?? STORAGE_ERRORS.system(code, message);
}

/** Whether an argument is a link or a game ID. It is not if a file has that name. */
export function namesLink(path: string): boolean {
  return (isLink(path) || isOtherProgramsLink(path)) && !existsSync(path);
}

/** What to call an input: its path, or one of the two `names` if it has none. */
export function labelOf<Name>(path: string, names: Record<'standardInput' | 'theLink', Name>): string | Name {
  if (path === '-') return names.standardInput;
  return namesLink(path) ? names.theLink : path;
}

/** What an error calls an input. */
export function nameOf(path: string): string | Reason {
  return labelOf(path, COMMAND_ERRORS);
}

export function refuseUnreadableFile(name: string | Reason, error: unknown): never {
  throw new DemineError('cannot-read', COMMAND_ERRORS.cannotRead(name, causeOf(error)));
}

export function refuseUnwritableFile(path: string, error: unknown): never {
  throw new DemineError('cannot-write', COMMAND_ERRORS.cannotWrite(path, causeOf(error)));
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
      throw new DemineError('too-large', COMMAND_ERRORS.tooLarge(nameOf(path), megabytes));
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
