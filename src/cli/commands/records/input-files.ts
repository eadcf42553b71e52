/** Turns the arguments of `--import` into the files that the importer reads. */
import { closeSync, createReadStream, openSync, readSync, statSync } from 'node:fs';
import { addAbortSignal } from 'node:stream';
import { setImmediate } from 'node:timers/promises';
import { DemineError } from '../../../engine/errors/error.js';
import { COMMAND_ERRORS } from '../../../i18n/en/errors/command.js';
import type { InputFile } from '../../../play/import/input-file.js';
import { causeOf, namesLink, refuseUnreadableFile } from '../../platform/files.js';
import { type FoundFile, filesUnder } from '../../platform/folders.js';

/** The importer's report names the file. */
function refuseReading(error: unknown): never {
  throw new DemineError('cannot-read', COMMAND_ERRORS.cannotReadIt(causeOf(error)));
}

async function readPart(path: Buffer, offset: number, length: number): Promise<Uint8Array> {
  // Reading synchronously takes much less CPU for many small files. This pause lets Ctrl+C be noticed.
  await setImmediate();
  let descriptor: number | undefined;
  try {
    descriptor = openSync(path, 'r');
    const bytes = new Uint8Array(length);
    return bytes.subarray(0, readSync(descriptor, bytes, 0, length, offset));
  } catch (error) {
    return refuseReading(error);
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
}

function fileOnDisk(file: FoundFile, inFolder: boolean): InputFile {
  const { path } = file;
  if ('error' in file) return { path, inFolder, size: 1, read: async () => refuseReading(file.error) };
  return {
    path,
    inFolder,
    size: file.size,
    read: (offset, length) => readPart(file.rawPath, offset, length),
  };
}

/** Standard input or a named pipe. It may wait for ever, so cancelling ends it. */
function pipe(path: string, signal: AbortSignal): InputFile {
  async function* chunks(): AsyncGenerator<Uint8Array> {
    try {
      yield* addAbortSignal(signal, path === '-' ? process.stdin : createReadStream(path));
    } catch (error) {
      refuseReading(error);
    }
  }
  return { path, inFolder: false, chunks };
}

function link(text: string): InputFile {
  const bytes = Buffer.from(text);
  const read = async (offset: number, length: number) => bytes.subarray(offset, offset + length);
  // The report names it by its start, as a whole link would fill the screen.
  return { path: `${text.slice(0, 40)}...`, inFolder: false, size: bytes.length, read };
}

/** Throws if there is nothing at the path, so that a mistyped argument imports nothing. */
export function inputFilesOf(path: string, signal: AbortSignal): InputFile[] {
  if (path === '-') return [pipe(path, signal)];
  if (namesLink(path)) return [link(path)];
  try {
    const entry = statSync(path);
    if (entry.isDirectory()) return filesUnder(path).map((file) => fileOnDisk(file, true));
    if (!entry.isFile()) return [pipe(path, signal)];
    return [fileOnDisk({ path, rawPath: Buffer.from(path), size: entry.size }, false)];
  } catch (error) {
    refuseUnreadableFile(path, error);
  }
}
