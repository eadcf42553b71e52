import { existsSync, readFileSync } from 'node:fs';
import type { Position } from '../src/engine/cell.js';

const FOLDER = '../shared/solver';

export const HAS_REFERENCES = existsSync(FOLDER);

/** Rows of digits, with `.` for a covered cell. */
export function positionOf(rows: readonly string[], mines: number): Position {
  const cells = Int8Array.from(rows.join(''), (sign) => (sign === '.' ? -1 : Number(sign)));
  return { width: rows[0].length, height: rows.length, mines, cells };
}

/** The positions of a reference file, each with the answers that it gives. */
export function references(name: string): (Position & Record<string, unknown>)[] {
  const lines = readFileSync(`${FOLDER}/${name}.jsonl`, 'utf8').trim().split('\n');
  return lines
    .map((line) => JSON.parse(line))
    .map((entry) => ({ ...entry, ...positionOf(entry.rows, entry.mines) }));
}
