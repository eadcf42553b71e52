import { minesOf } from '../../engine/layout.js';
import { ByteReader } from '../encoding/byte-reader.js';
import { FILE_ERRORS } from '../error-messages.js';
import type { OpenedBoard } from '../opened.js';
import { refuse, refuseDamaged } from '../refusal.js';
import { type Minefield, readBoard, readMineList } from './minefield.js';

const MAX_MBF_SIDE = 255;

/** The format has no signature, so this checks that the file is as long as its number of mines needs. */
export function looksLikeMbf(bytes: Uint8Array): boolean {
  return bytes.length === 4 + 2 * ((bytes[2] << 8) | bytes[3]);
}

export function parseMbf(bytes: Uint8Array): OpenedBoard {
  const reader = new ByteReader(bytes);
  const minefield = readMineList(reader, readBoard(reader));
  if (reader.remaining > 0) refuseDamaged(FILE_ERRORS.trailingBytes);
  return { kind: 'board', format: 'mbf', ...minefield, start: null };
}

export function makeMbf({ board: { width, height, mines }, layout }: Minefield): Uint8Array {
  if (Math.max(width, height) > MAX_MBF_SIDE)
    refuse('too-large', FILE_ERRORS.tooWideForMbf(MAX_MBF_SIDE, `${width}x${height}`));
  const places = minesOf(layout).flatMap((cell) => [cell % width, Math.floor(cell / width)]);
  return Uint8Array.from([width, height, mines >> 8, mines & 255, ...places]);
}
