/** EVFS, Metasweeper's series of games: EVF files in a row, each after its name and its length. */
import { MAX_SIDE } from '../../engine/board.js';
import { DemineError } from '../../engine/errors/error.js';
import { ByteReader } from '../encoding/byte-reader.js';
import { FILE_ERRORS } from '../error-messages.js';
import type { OpenedReplay } from '../opened.js';
import { refuse, refuseDamaged, refuseMisnamed } from '../refusal.js';
import { looksLikeEvf, parseEvf, readEvfBoard } from './evf.js';
import { decodeName } from './player-name.js';

interface SeriesGame {
  readonly name: string;
  readonly bytes: Uint8Array;
}

const HEADER_BYTES = 3;
const MAX_GAMES = 10_000;
/** Measuring a board takes time for every cell, so a series may have only as many as the largest single board. */
const MAX_CELLS = MAX_SIDE ** 2;

/** Checks that the first name and its four bytes of length are followed by an EVF. */
export function looksLikeEvfs(bytes: Uint8Array): boolean {
  const nameEnd = bytes.subarray(0, 1024).findIndex((byte, at) => at >= HEADER_BYTES && byte < 32);
  // Within the limit on a file's size, the highest byte of the length is 0 or 1.
  const hasLength = nameEnd > HEADER_BYTES && bytes[nameEnd] === 0 && bytes[nameEnd + 1] <= 1;
  return bytes[0] === 0 && hasLength && looksLikeEvf(bytes.subarray(nameEnd + 5));
}

/** Yields each game as it comes to it, so a series that is cut short gives its whole games before it throws. */
export function* gamesOfSeries(bytes: Uint8Array): Generator<SeriesGame> {
  if (bytes[0] !== 0) refuseMisnamed('EVFS');
  const reader = new ByteReader(bytes, 1);
  const checksumBytes = reader.u16();
  do {
    const name = decodeName(reader.zeroTerminated(), { isUtf8: true });
    const evf = reader.take(reader.u32());
    reader.skip(checksumBytes);
    yield { name, bytes: evf };
  } while (reader.remaining > 0);
}

function parseEvfs(bytes: Uint8Array): SeriesGame[] {
  const games: SeriesGame[] = [];
  let cells = 0;
  for (const game of gamesOfSeries(bytes)) {
    if (games.length === MAX_GAMES) refuse('too-large', FILE_ERRORS.tooManyGames(MAX_GAMES));
    if (!looksLikeEvf(game.bytes)) refuseDamaged(FILE_ERRORS.badHeader);
    const { width, height } = readEvfBoard(new ByteReader(game.bytes));
    cells += width * height;
    if (cells > MAX_CELLS) refuse('too-large', FILE_ERRORS.tooManyCells(MAX_CELLS));
    games.push(game);
  }
  return games;
}

/** Opens a series of one game, and refuses a longer one. */
export function parseOnlyGame(bytes: Uint8Array): OpenedReplay {
  const games = parseEvfs(bytes);
  if (games.length > 1) refuse('unsupported', FILE_ERRORS.isSeries(games.length));
  return parseEvf(games[0].bytes);
}

/** Returns the games of a series, each of which `openInput` can open. Returns null for any other file. */
export function seriesIn(bytes: Uint8Array): SeriesGame[] | null {
  try {
    return looksLikeEvfs(bytes) ? parseEvfs(bytes) : null;
  } catch (error) {
    if (error instanceof DemineError) return null;
    throw error;
  }
}
