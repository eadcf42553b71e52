/** A file that is given to an import, in a form that a browser, Node and a zip file can all provide. */
import { concatBytes } from '@noble/hashes/utils.js';
import { DemineError } from '../../engine/errors/error.js';
import type { Seekable } from '../../formats/encoding/zip.js';
import { FILE_ERRORS } from '../../formats/error-messages.js';
import { HEAD_BYTES } from '../../formats/open.js';

interface Named {
  /** What the report calls the file. Its extension helps to tell the format. */
  readonly path: string;
  /** Whether it was found in a folder or a zip file, and not chosen by itself. */
  readonly inFolder: boolean;
}

/** A file that can be read at any place, and more than once. */
export interface SeekableFile extends Named {
  readonly size: number;
  read(offset: number, length: number): Promise<Uint8Array>;
}

/** A file that can be read only once, from its start, as standard input is. */
interface StreamedFile extends Named {
  chunks(): AsyncIterable<Uint8Array>;
}

export type InputFile = SeekableFile | StreamedFile;

const CHUNK_BYTES = 2 ** 20;

/** Gives a failure of the platform a reason, so that it counts as one unreadable file and stops nothing. */
function refuseUnreadable(error: unknown): never {
  throw error instanceof DemineError ? error : new DemineError('cannot-read', FILE_ERRORS.cannotRead);
}

export function seekableOf(file: SeekableFile): Seekable {
  return { size: file.size, read: (offset, length) => file.read(offset, length).catch(refuseUnreadable) };
}

async function* chunksOf(file: InputFile): AsyncGenerator<Uint8Array> {
  try {
    if ('chunks' in file) return yield* file.chunks();
    for (let at = 0; at < file.size; at += CHUNK_BYTES)
      yield await file.read(at, Math.min(CHUNK_BYTES, file.size - at));
  } catch (error) {
    refuseUnreadable(error);
  }
}

/** A file whose start has been read, to tell what it is. */
export interface PeekedFile {
  /** At least `HEAD_BYTES` long, unless the file is shorter. */
  readonly start: Uint8Array;
  /** The whole file, with its start. It can be read once. */
  readonly chunks: AsyncIterable<Uint8Array>;
  close(): Promise<unknown>;
}

export async function peek(file: InputFile): Promise<PeekedFile> {
  const rest = chunksOf(file);
  let start: Uint8Array = new Uint8Array();
  while (start.length < HEAD_BYTES) {
    const next = await rest.next();
    if (next.done) break;
    start = start.length > 0 ? concatBytes(start, next.value) : next.value;
  }
  async function* chunks(): AsyncGenerator<Uint8Array> {
    yield start;
    yield* rest;
  }
  return { start, chunks: chunks(), close: () => rest.return(undefined) };
}

/** Joins the chunks. Resolves to null as soon as they pass the limit. */
export async function readAll(
  chunks: AsyncIterable<Uint8Array>,
  megabytes: number,
): Promise<Uint8Array | null> {
  const pieces: Uint8Array[] = [];
  let length = 0;
  for await (const chunk of chunks) {
    length += chunk.length;
    if (length > megabytes * 2 ** 20) return null;
    pieces.push(chunk);
  }
  if (pieces.length === 1) return pieces[0];
  const whole = new Uint8Array(length);
  let at = 0;
  for (const piece of pieces) {
    whole.set(piece, at);
    at += piece.length;
  }
  return whole;
}
