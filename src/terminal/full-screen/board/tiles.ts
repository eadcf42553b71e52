/** Chooses the two characters and the style of each cell on the full screen, with 256 colours, 16 or none. */
import type { PageMark } from '../../../coach/explanation/page.js';
import { COVERED, canOpen, EXPLODED, FLAG, isClue, MINE, WRONG_FLAG } from '../../../engine/cell.js';
import { type CellGlyphs, glyphOf, lookStyle, markedGlyphs, markStyle } from '../../board/glyphs.js';
import { type MarkedBoard, marksByCell } from '../../board/marks.js';
import type { Display } from '../../output/display.js';
import { STYLES } from '../../output/text.js';
import { type OddsOverlay, riskDigits } from './odds.js';

/** Everything that is drawn on a board. */
export interface BoardLayers extends MarkedBoard {
  readonly odds?: OddsOverlay | null;
}

export interface CellTile extends CellGlyphs {
  readonly style: string;
}

/** Bold text in two colours of the 256-colour palette. */
export const style256 = (foreground: number, background: number): string =>
  `1;38;5;${foreground};48;5;${background}`;

/** The clues 0 to 8, in the classic order of hues. The board has its own background, so they suit any terminal. */
const CLUE_COLOURS = [241, 75, 77, 203, 147, 215, 44, 231, 249];

const LOOK_STYLES_256: Record<number, string> = {
  ...CLUE_COLOURS.map((colour) => style256(colour, 234)),
  [FLAG]: style256(160, 222),
  [EXPLODED]: style256(226, 196),
  [MINE]: style256(253, 238),
  [WRONG_FLAG]: style256(210, 238),
};

/** The cells that a page is about are pale, and those that were settled earlier are dark. */
const MARK_STYLES_256: Record<PageMark['kind'], string> = {
  clue: style256(16, 220),
  pattern: `${STYLES.underline};${style256(220, 234)}`,
  group: style256(16, 225),
  safe: style256(16, 120),
  mine: style256(16, 210),
  'known-safe': style256(157, 22),
  'known-mine': style256(217, 88),
  'supposed-safe': style256(157, 22),
  'supposed-mine': style256(217, 88),
};

/** Two shades alternate like a chessboard, so that covered cells can be counted and odds do not run together. */
const COVERED_SHADES = { 256: [style256(16, 67), style256(16, 110)], 16: ['97;100', '30;47'] };
const ODDS_SHADES = {
  256: ['38;5;231;48;5;24', '38;5;16;48;5;153'],
  16: ['97;44', '30;107'],
  0: [STYLES.reverse, STYLES.underline],
};

export function markTileStyle(mark: PageMark, display: Display): string {
  return display.colours === 256 ? MARK_STYLES_256[mark.kind] : markStyle(mark, display);
}

function plainStyle(look: number, shade: number, display: Display): string {
  if (display.colours === 256) return LOOK_STYLES_256[look] ?? COVERED_SHADES[256][shade];
  if (display.colours === 16) {
    if (look === FLAG) return '31;103';
    return isClue(look) || look >= EXPLODED ? lookStyle(look, display) : COVERED_SHADES[16][shade];
  }
  if (look === EXPLODED) return STYLES.boldUnderline;
  return look === COVERED || look === 0 ? '' : STYLES.bold;
}

function cursorStyle(look: number, { colours }: Display): string {
  if (colours !== 256) return STYLES.boldReverse;
  return look === EXPLODED ? LOOK_STYLES_256[look] : style256(look === FLAG ? 160 : 16, 231);
}

function oddsStyle(risk: number, shade: number, display: Display): string {
  if (risk > 0 && risk < 1) return ODDS_SHADES[display.colours][shade];
  if (display.colours === 0) return STYLES.bold;
  return markTileStyle({ kind: risk === 0 ? 'safe' : 'mine', letter: '', cells: [] }, display);
}

/** Returns a function that makes a cell's tile. The cursor is a `<` after the glyph, so that it needs no colour. */
export function tilesOf(layers: BoardLayers, display: Display): (column: number, row: number) => CellTile {
  const marks = marksByCell(layers);
  return (column, row) => {
    const cell = row * layers.size.width + column;
    const [look, mark, shade] = [layers.look(cell), marks.get(cell), (column + row) % 2];
    if (mark) {
      const tile = { ...markedGlyphs(look, mark, display), style: markTileStyle(mark, display) };
      // A clue's letter matters more than the cursor, because the coach's sentence refers to it.
      return cell === layers.cursor && !(mark.kind === 'clue' && mark.letter)
        ? { ...tile, after: '<' }
        : tile;
    }
    if (cell === layers.cursor)
      return { before: '', glyph: glyphOf(look, display), after: '<', style: cursorStyle(look, display) };
    const risk = canOpen(look) ? layers.odds?.shownRisk(cell) : undefined;
    if (risk !== undefined) {
      const [glyph, after] = riskDigits(risk, display);
      return { before: '', glyph, after, style: oddsStyle(risk, shade, display) };
    }
    // With 256 colours, the shade is enough to show that a cell is covered.
    const glyph = look === COVERED && display.colours === 256 ? ' ' : glyphOf(look, display);
    return { before: '', glyph, after: '', style: plainStyle(look, shade, display) };
  };
}
