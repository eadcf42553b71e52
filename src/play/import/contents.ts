/** Finds what a file holds: a history, replays, or further files if it is a zip file. */
import { strFromU8, strToU8 } from 'fflate';
import { DemineError } from '../../engine/errors/error.js';
import { decodeChunks } from '../../formats/encoding/text.js';
import { listZip, looksLikeZip, type Seekable } from '../../formats/encoding/zip.js';
import { FILE_ERRORS } from '../../formats/error-messages.js';
import { isHidden } from '../../formats/hidden-files.js';
import { headOf, isSideFile, openInput } from '../../formats/open.js';
import { MAX_REPLAY_MEGABYTES, type Opened } from '../../formats/opened.js';
import { refuse } from '../../formats/refusal.js';
import {
  isAboutArbiterStatistics,
  looksLikeArbiterStatistics,
  refuseArbiterStatistics,
} from '../../formats/replays/arbiter-statistics.js';
import { gamesOfSeries, looksLikeEvfs } from '../../formats/replays/evfs.js';
import { type HistoryLine, readHistory } from '../history/file/history-file.js';
import { type InputFile, type PeekedFile, peek, readAll, seekableOf } from './input-file.js';

/** A zip file is read from its end, so one that comes from a pipe or from another zip file has to fit in memory. */
const MAX_STREAMED_ZIP_MEGABYTES = 128;
const MAX_ZIP_DEPTH = 3;

const ZIP = /\.zip$/i;
const ARCHIVE = /\.(?:zip|rar|7z|tgz|tar(?:\.\w+)?)$/i;
const HISTORY_HEADING = /^\s*\{[^\r\n]*"format"\s*:\s*"demine-history"/;
/** Splits a list of links before the `#` of each replay. */
const BEFORE_LINK = /(?=#r[1-9])/;

export type Content = { readonly path: string } & (
  | { readonly kind: 'opened'; readonly opened: Opened }
  /** The lines must be read before the next content is asked for. Reading them may throw. */
  | { readonly kind: 'history'; readonly lines: AsyncIterable<HistoryLine> }
  /** `side` is a file that is no game, and `statistics` is Arbiter's statistics file. */
  | { readonly kind: 'side' | 'statistics' | 'failed'; readonly error: DemineError }
);

/** `onRead` is told how many more bytes of the outermost file have been read. */
interface Place {
  readonly zipDepth: number;
  onRead?(bytes: number): void;
}

function failure(path: string, error: unknown, isSide = false): Content {
  if (!(error instanceof DemineError)) throw error;
  if (isAboutArbiterStatistics(error)) return { kind: 'statistics', path, error };
  return { kind: isSide ? 'side' : 'failed', path, error };
}

function open(path: string, bytes: Uint8Array, { mayBeSide = false } = {}): Content {
  try {
    return { kind: 'opened', path, opened: openInput(bytes, { name: path }) };
  } catch (error) {
    return failure(path, error, mayBeSide && isSideFile(path, bytes));
  }
}

function* gamesIn(path: string, bytes: Uint8Array): Generator<Content> {
  if (looksLikeEvfs(bytes)) {
    try {
      for (const game of gamesOfSeries(bytes)) yield open(`${path}/${game.name}`, game.bytes);
    } catch (error) {
      if (!(error instanceof DemineError)) throw error;
      refuse('damaged-data', FILE_ERRORS.damaged('EVFS', error.reason));
    }
    return;
  }
  const content = open(path, bytes, { mayBeSide: true });
  const mayHoldLinks = content.kind === 'opened' ? content.opened.format === 'link' : /\.link$/i.test(path);
  const links = mayHoldLinks
    ? strFromU8(bytes)
        .split(BEFORE_LINK)
        .filter((text) => text.startsWith('#r'))
    : [];
  if (links.length < 2) return yield content;
  for (const [at, link] of links.entries()) yield open(`${path}/${at + 1}`, strToU8(link));
}

async function inMemory({ chunks }: PeekedFile): Promise<Seekable> {
  const bytes = await readAll(chunks, MAX_STREAMED_ZIP_MEGABYTES);
  if (!bytes) refuse('too-large', FILE_ERRORS.zipNotOnDisk(MAX_STREAMED_ZIP_MEGABYTES));
  return { size: bytes.length, read: async (offset, length) => bytes.subarray(offset, offset + length) };
}

async function* contentsOfZip(file: InputFile, peeked: PeekedFile, place: Place): AsyncGenerator<Content> {
  if (place.zipDepth === MAX_ZIP_DEPTH) refuse('too-large', FILE_ERRORS.zipTooDeep);
  const entries = await listZip('read' in file ? seekableOf(file) : await inMemory(peeked));
  for (const { name, packedSize, chunks } of entries) {
    const entry = { path: `${file.path}/${name}`, inFolder: true, chunks };
    if (!isHidden(name)) yield* contentsOf(entry, { zipDepth: place.zipDepth + 1 });
    place.onRead?.(packedSize);
  }
}

async function* counted(chunks: AsyncIterable<Uint8Array>, { onRead }: Place): AsyncGenerator<Uint8Array> {
  for await (const chunk of chunks) {
    yield chunk;
    onRead?.(chunk.length);
  }
}

async function* contentsOfPeeked(file: InputFile, peeked: PeekedFile, place: Place): AsyncGenerator<Content> {
  const { path, inFolder } = file;
  const head = headOf(peeked.start);
  // Office documents are zip files too, so a file found in a folder is unzipped only if it is named .zip.
  if (looksLikeZip(peeked.start) && (!inFolder || ZIP.test(path)))
    return yield* contentsOfZip(file, peeked, place);
  if (ZIP.test(path)) refuse('damaged-data', FILE_ERRORS.zipDamaged);
  if (ARCHIVE.test(path)) refuse('cannot-read', FILE_ERRORS.otherArchive);
  if (looksLikeArbiterStatistics(head)) refuseArbiterStatistics();
  if (HISTORY_HEADING.test(head))
    return yield { kind: 'history', path, lines: readHistory(decodeChunks(counted(peeked.chunks, place))) };

  const bytes = await readAll(peeked.chunks, MAX_REPLAY_MEGABYTES);
  if (bytes) return yield* gamesIn(path, bytes);
  const tooLarge = new DemineError('too-large', FILE_ERRORS.tooLarge(MAX_REPLAY_MEGABYTES));
  yield failure(path, tooLarge, isSideFile(path, peeked.start));
}

/** What is wrong with a file is yielded and never thrown, after any games that could be read from it. */
export async function* contentsOf(file: InputFile, place: Place): AsyncGenerator<Content> {
  let peeked: PeekedFile | undefined;
  try {
    peeked = await peek(file);
    yield* contentsOfPeeked(file, peeked, place);
  } catch (error) {
    yield failure(file.path, error);
  } finally {
    await peeked?.close();
  }
}

/** Whether a file is one to import and not one to look at: a history, a zip file, or a series of several replays. */
export async function holdsManyGames(file: InputFile): Promise<boolean> {
  for await (const { kind, path } of contentsOf(file, { zipDepth: 0 })) {
    if (kind === 'history' || path !== file.path) return true;
  }
  return ARCHIVE.test(file.path);
}
