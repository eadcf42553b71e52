/** MBF and ABF, one format of boards under two names: the size, then each mine's column and row. */
import { DemineError } from '../../engine/error.js';
import { minesOf } from '../../engine/layout.js';
import { ByteReader } from '../encoding/byte-reader.js';
import type { OpenedBoard } from '../opened.js';
import { refuseDamaged } from '../refusal.js';
import { type Minefield, readBoard, readMineList } from './minefield.js';

export const MAX_MBF_SIDE = 255;

export function looksLikeMbf(bytes: Uint8Array): boolean {
  return bytes.length === 4 + 2 * ((bytes[2] << 8) | bytes[3]);
}

export function parseMbf(bytes: Uint8Array): OpenedBoard {
  const cursor = new ByteReader(bytes);
  const field = readMineList(cursor, readBoard(cursor));
  if (cursor.left > 0) refuseDamaged((t) => t.leftOver);
  return { kind: 'board', format: 'mbf', ...field, start: null };
}

export function makeMbf({ board: { width, height, mines }, layout }: Minefield): Uint8Array {
  if (Math.max(width, height) > MAX_MBF_SIDE) {
    throw new DemineError(
      'too-large',
      `MBF holds sides of up to ${MAX_MBF_SIDE} cells, not ${width}x${height}.`,
    );
  }
  const places = minesOf(layout).flatMap((cell) => [cell % width, Math.floor(cell / width)]);
  return Uint8Array.from([width, height, mines >> 8, mines & 255, ...places]);
}
