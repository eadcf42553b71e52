/** The coach's marks as signs, which say without any colour what a mark is. */
import type { Page, PageMark } from '../../coach/explanation/page.js';
import type { Size } from '../../engine/board.js';
import { FLAG, MINE, START, WRONG_FLAG } from '../../engine/cell.js';
import type { TerminalMessages } from '../../i18n/catalogues/terminal.js';
import { type Display, signOf } from '../output/display.js';

/** A mark can cover most of a huge board. */
const MAX_PLACES = 40;

/** A board to draw, with what the coach has to show on it. */
export interface Scene {
  readonly board: Size;
  look(cell: number): number;
  readonly marks: readonly PageMark[];
}

/** A cell's sign, and those on either side of it, which may be empty. */
export interface Signs {
  readonly before: string;
  readonly sign: string;
  readonly after: string;
}

const isSettled = ({ kind }: PageMark): boolean => /^(known|supposed)-/.test(kind);

export function marksByCell(marks: readonly PageMark[]): Map<number, PageMark> {
  return new Map(marks.flatMap((mark) => mark.cells.map((cell) => [cell, mark] as const)));
}

export function signsOf(look: number, mark: PageMark | undefined, display: Display): Signs {
  const own = signOf(look, display);
  const plain = { before: '', sign: own, after: '' };
  if (!mark || mark.kind === 'pattern' || (mark.kind === 'known-mine' && look === FLAG)) return plain;
  if (mark.kind === 'clue')
    return mark.letter ? { ...plain, after: mark.letter } : { before: '[', sign: own, after: ']' };
  const flag = look === FLAG || look === WRONG_FLAG ? own : '';
  return {
    before: '',
    sign: mark.letter || signOf(mark.kind.endsWith('mine') ? MINE : START, display),
    after: mark.kind.startsWith('supposed') ? '?' : flag,
  };
}

/** Where two cells have one column between them. Outlined neighbours share an outline: `[1 2 1]`. */
export function between(after: string, before: string): string {
  return after === ']' && before ? ' ' : after || before || ' ';
}

/** What a mark's signs mean, if neither the sentence nor the board says so. */
export function keyOf(mark: PageMark, { look }: Scene, display: Display, t: TerminalMessages): string | null {
  const unflagged = mark.cells.find((cell) => look(cell) !== FLAG);
  if (!isSettled(mark) || (mark.kind === 'known-mine' && unflagged === undefined)) return null;
  const { sign, after } = signsOf(look(unflagged ?? mark.cells[0]), mark, display);
  return `${sign}${after} ${t.coach.marks[mark.kind]}`;
}

function placesOf(cells: readonly number[], { width }: Size, t: TerminalMessages): string {
  const rows = new Map<number, number[]>();
  for (const cell of cells.toSorted((a, b) => a - b).slice(0, MAX_PLACES)) {
    const row = Math.floor(cell / width) + 1;
    rows.set(row, [...(rows.get(row) ?? []), (cell % width) + 1]);
  }
  return t.cellList([...rows], Math.max(0, cells.length - MAX_PLACES));
}

/** A line for each mark with the places of its cells, for those who cannot see the grid. */
export function marksInWords(scene: Scene, display: Display, t: TerminalMessages): string[] {
  const labelOf = (mark: PageMark): string => {
    const { kind, letter, cells } = mark;
    if (kind === 'clue' && cells.length === 1) return t.clueAt(scene.look(cells[0]), letter);
    return keyOf(mark, scene, display, t) ?? (letter || t.coach.marks[kind]);
  };
  return scene.marks
    .filter(({ cells }) => cells.length > 0)
    .map((mark) => `  ${t.labelled(labelOf(mark), placesOf(mark.cells, scene.board, t))}`);
}

export interface Area {
  readonly left: number;
  readonly top: number;
  readonly columns: number;
  readonly rows: number;
}

/** The cells, and their neighbours, in a rectangle. */
export function areaAround(cells: readonly number[], { width, height }: Size): Area {
  const span = (places: number[], size: number): [first: number, count: number] => {
    const first = Math.max(0, places.reduce((a, b) => Math.min(a, b)) - 1);
    return [first, Math.min(size, places.reduce((a, b) => Math.max(a, b)) + 2) - first];
  };
  const [left, columns] = span(
    cells.map((cell) => cell % width),
    width,
  );
  const [top, rows] = span(
    cells.map((cell) => Math.floor(cell / width)),
    height,
  );
  return { left, top, columns, rows };
}

/** The cells that the sentences speak of come before those that were settled earlier. */
export function cellsOf({ marks }: Pick<Page, 'marks'>): number[] {
  return marks.toSorted((a, b) => Number(isSettled(a)) - Number(isSettled(b))).flatMap(({ cells }) => cells);
}

/** For text on the terminal's own background, and for boards without 256 colours. */
export function markStyleOf(mark: PageMark, { colours }: Display): string {
  const { kind } = mark;
  if (kind === 'pattern') return colours === 0 ? '4' : '1;4;33';
  if (colours === 0) return kind === 'clue' ? '1;4' : isSettled(mark) ? '1' : '1;7';
  if (kind === 'clue') return '30;103';
  return kind === 'group' ? '30;106' : kind.endsWith('safe') ? '30;102' : '30;101';
}
