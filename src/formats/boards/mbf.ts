/** MBF and ABF, which are one binary format of boards under two names: the size, then each mine's column and row. */
import { DemineError } from '../../engine/error.js';
import { minesOf } from '../../engine/layout.js';
import { ByteReader } from '../encoding/byte-reader.js';
import type { OpenedBoard } from '../opened.js';
import { refuseDamaged } from '../refusal.js';
import { type Minefield, readBoard, readMineList } from './minefield.js';

const MAX_MBF_SIDE = 255;

/** The format has no signature, so this checks that the file is as long as its number of mines needs. */
export function looksLikeMbf(bytes: Uint8Array): boolean {
  return bytes.length === 4 + 2 * ((bytes[2] << 8) | bytes[3]);
}

export function parseMbf(bytes: Uint8Array): OpenedBoard {
  const reader = new ByteReader(bytes);
  const minefield = readMineList(reader, readBoard(reader));
  if (reader.remaining > 0) refuseDamaged((t) => t.trailingBytes);
  return { kind: 'board', format: 'mbf', ...minefield, start: null };
}

export function makeMbf({ board: { width, height, mines }, layout }: Minefield): Uint8Array {
  if (Math.max(width, height) > MAX_MBF_SIDE) {
    const message = `MBF holds sides of up to ${MAX_MBF_SIDE} cells, not ${width}x${height}.`;
    throw new DemineError('too-large', message);
  }
  const places = minesOf(layout).flatMap((cell) => [cell % width, Math.floor(cell / width)]);
  return Uint8Array.from([width, height, mines >> 8, mines & 255, ...places]);
}
