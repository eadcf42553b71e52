/** The characters and colours that stand for a cell, with or without one of the coach's marks on it. */
import type { PageMark } from '../../coach/explanation/page.js';
import { COVERED, EXPLODED, FLAG, MINE, QUESTION, SEEN_MINE, START, WRONG_FLAG } from '../../engine/cell.js';
import type { Display } from '../output/display.js';
import { STYLES } from '../output/text.js';

/** Every terminal draws each of these one column wide. */
const GLYPHS: Record<number, [unicode: string, ascii: string]> = {
  0: ['.', '.'],
  [COVERED]: ['▪', '#'],
  [FLAG]: ['⚑', 'F'],
  [QUESTION]: ['?', '?'],
  [EXPLODED]: ['✹', '@'],
  [MINE]: ['✱', '*'],
  [WRONG_FLAG]: ['✗', 'X'],
  [START]: ['o', 'o'],
  [SEEN_MINE]: ['✱', '*'],
};

/** The styles of the clues 0 to 8. */
const CLUE_STYLES = ['2', '1;94', '1;32', '1;91', '1;35', '1;33', '1;36', '1', '1'];

export function glyphOf(look: number, { ascii, circled }: Display): string {
  if (look in GLYPHS) return GLYPHS[look][ascii ? 1 : 0];
  return circled ? '①②③④⑤⑥⑦⑧'[look - 1] : String(look);
}

/** The colours suit the terminal's own background, whether it is light or dark. */
export function lookStyle(look: number, { colours }: Display): string {
  if (colours === 0) return '';
  if (look === EXPLODED) return '1;97;41';
  return look === FLAG || look === WRONG_FLAG ? STYLES.boldRed : (CLUE_STYLES[look] ?? '');
}

/** Whether a mark's cells were settled by an earlier page of the proof, perhaps under a supposition. */
export const isSettled = ({ kind }: PageMark): boolean => /^(known|supposed)-/.test(kind);

/** A cell's glyph, and the characters on either side of it, which may be empty. */
export interface CellGlyphs {
  readonly before: string;
  readonly glyph: string;
  readonly after: string;
}

/** Each kind of mark has characters of its own, so that it can be told without colour. */
export function markedGlyphs(look: number, mark: PageMark | undefined, display: Display): CellGlyphs {
  const glyph = glyphOf(look, display);
  const plain = { before: '', glyph, after: '' };
  if (!mark || mark.kind === 'pattern' || (mark.kind === 'known-mine' && look === FLAG)) return plain;
  const { kind, letter } = mark;
  if (kind === 'clue') return letter ? { ...plain, after: letter } : { before: '[', glyph, after: ']' };
  const flag = look === FLAG || look === WRONG_FLAG ? glyph : '';
  return {
    before: '',
    glyph: letter || glyphOf(kind.endsWith('mine') ? MINE : START, display),
    after: kind.startsWith('supposed') ? '?' : flag,
  };
}

/** The character for a single column between two cells. Outlined neighbours share their brackets: `[1 2 1]`. */
export function sharedColumn(after: string, before: string): string {
  return after === ']' && before ? ' ' : after || before || ' ';
}

/** A mark's style with up to 16 colours: black on yellow, cyan, green or red. */
export function markStyle(mark: PageMark, { colours }: Display): string {
  const { kind } = mark;
  if (kind === 'pattern') return colours === 0 ? STYLES.underline : '1;4;33';
  if (kind === 'clue') return colours === 0 ? STYLES.boldUnderline : '30;103';
  if (colours === 0) return isSettled(mark) ? STYLES.bold : STYLES.boldReverse;
  if (kind === 'group') return '30;106';
  return kind.endsWith('safe') ? '30;102' : '30;101';
}
