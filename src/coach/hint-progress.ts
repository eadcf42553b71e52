/** What is left of a hint after a move. Cells that it has shown to be safe stay marked until they are all open. */
import { FLAG, isClue } from '../engine/cell.js';
import { letteredMark, linePage, type Page, type PageMark } from './explanation/page.js';

/** The safe cells that the player is working through, if there are any. */
function cellsInHand(pages: readonly Page[], at: number, changed: readonly number[]): PageMark | undefined {
  const safeMarks = ({ marks }: Page): PageMark[] => marks.filter(({ kind }) => kind === 'safe');
  const [move] = safeMarks(pages[pages.length - 1]);
  if (at === pages.length - 1) return move;
  const isChanged = new Set(changed);
  const touched = safeMarks(pages[at]).find(({ cells }) => cells.some((cell) => isChanged.has(cell)));
  // The page before the last proves the cells of the last.
  return touched && at === pages.length - 2 ? move : touched;
}

/**
 * The page that goes on from page `at` of a hint, after a move that changed these cells and left these looks. Null if
 * nothing is left to do.
 */
export function restOfHint(
  { pages, at }: { pages: readonly Page[]; at: number },
  changed: readonly number[],
  looks: Uint8Array,
): Page | null {
  const { letter = '', cells: marked = [] } = cellsInHand(pages, at, changed) ?? {};
  const cells = marked.filter((cell) => !isClue(looks[cell]));
  if (cells.length === 0) return null;
  const kind = cells.some((cell) => looks[cell] === FLAG) ? 'unflag' : 'open';
  return linePage({ kind, letter, cells: cells.length }, letteredMark('safe', cells, letter));
}
