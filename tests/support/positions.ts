/** Positions for tests, from drawings and from files of reference answers. */
import { readFileSync } from 'node:fs';
import type { Position } from '../../src/engine/cell.js';
import { Grid } from '../../src/engine/grid.js';
import { solutionOf } from '../../src/engine/layout.js';
import { referenceFolder } from './reference-data.js';

const FOLDER = referenceFolder('solver');

export const HAS_REFERENCES = Boolean(FOLDER);

/** Reads rows of digits, with `.` for a covered cell. */
export function positionFromClues(rows: readonly string[], mines: number): Position {
  const cells = Int8Array.from(rows.join(''), (sign) => (sign === '.' ? -1 : Number(sign)));
  return { width: rows[0].length, height: rows.length, mines, cells };
}

/** The positions of a reference file, each with the answers that it gives. */
export function references(name: string): (Position & Record<string, unknown>)[] {
  const lines = readFileSync(`${FOLDER}/${name}.jsonl`, 'utf8').trim().split('\n');
  return lines
    .map((line) => JSON.parse(line))
    .map((entry) => ({ ...entry, ...positionFromClues(entry.rows, entry.mines) }));
}

/** Reads rows with `*` for a mine, `.` for a covered safe cell and `o` for an open one. */
export function positionFromLayout(rows: readonly string[]): Position {
  const signs = [...rows.join('')];
  const size = { width: rows[0].length, height: rows.length };
  const layout = Uint8Array.from(signs, (sign) => Number(sign === '*'));
  const solution = solutionOf(new Grid(size), layout);
  const cells = Int8Array.from(signs, (sign, cell) => (sign === 'o' ? solution[cell] : -1));
  return { ...size, mines: layout.filter(Boolean).length, cells };
}

const rotated = (rows: string[]): string[] =>
  [...rows[0]].map((_, column) => rows.reduce((line, row) => row[column] + line, ''));

/** The eight rotations and reflections of a drawing. */
export function* orientationsOf(drawing: string[]): Generator<string[]> {
  for (let turn = 0, rows = drawing; turn < 4; turn++, rows = rotated(rows)) yield* [rows, rows.toReversed()];
}
