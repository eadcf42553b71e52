/** How a cell is drawn in its two columns. */
import type { PageMark } from '../../../coach/explanation/page.js';
import { COVERED, EXPLODED, FLAG, isClue, MINE, WRONG_FLAG } from '../../../engine/cell.js';
import { markStyleOf, type Signs, signsOf } from '../../board/marks.js';
import { type Display, inkOf, STYLES, signOf } from '../../output/display.js';
import { riskSigns } from './odds.js';

export interface Tile extends Signs {
  readonly style: string;
}

const rich = (ink: number, ground: number): string => `1;38;5;${ink};48;5;${ground}`;

/** 1 to 8 in the classic order of hues. The board brings its own background, so they suit any terminal. */
const CLUE_INKS = [241, 75, 77, 203, 147, 215, 44, 231, 249];

/** `dark` is every other cell, so that a covered area can be counted. */
function styleOf(look: number, dark: boolean, display: Display): string {
  if (display.colours === 0)
    return look === EXPLODED ? '1;4' : look === COVERED || look === 0 ? '' : STYLES.bold;
  if (display.colours === 16) {
    if (look === FLAG) return '31;103';
    return isClue(look) || look >= EXPLODED ? inkOf(look, display) : dark ? '97;100' : '30;47';
  }
  if (isClue(look)) return rich(CLUE_INKS[look], 234);
  if (look === FLAG) return rich(160, 222);
  if (look === EXPLODED) return rich(226, 196);
  if (look === MINE || look === WRONG_FLAG) return rich(look === MINE ? 253 : 210, 238);
  return rich(16, dark ? 67 : 110);
}

/** What a page speaks of is pale, and what was settled before it is dark. */
const MARK_STYLES: Record<PageMark['kind'], string> = {
  clue: rich(16, 220),
  pattern: `4;${rich(220, 234)}`,
  group: rich(16, 225),
  safe: rich(16, 120),
  mine: rich(16, 210),
  'known-safe': rich(157, 22),
  'known-mine': rich(217, 88),
  'supposed-safe': rich(157, 22),
  'supposed-mine': rich(217, 88),
};

export function markTileStyle(mark: PageMark, display: Display): string {
  return display.colours === 256 ? MARK_STYLES[mark.kind] : markStyleOf(mark, display);
}

export function markTile(look: number, mark: PageMark, chosen: boolean, display: Display): Tile {
  const signs = signsOf(look, mark, display);
  // The sentence needs a clue's letter more than the player needs the cursor.
  const after = chosen && !(mark.kind === 'clue' && mark.letter) ? '<' : signs.after;
  return { ...signs, after, style: markTileStyle(mark, display) };
}

/** Neighbours differ in ground or in line, so that their digits do not run together. */
export function oddsTile(risk: number, dark: boolean, display: Display): Tile {
  const [sign, after] = riskSigns(risk, display);
  const kind = risk === 0 ? 'safe' : risk === 1 ? 'mine' : null;
  const tints = {
    256: ['38;5;231;48;5;24', '38;5;16;48;5;153'],
    16: ['97;44', '30;107'],
    0: [STYLES.reverse, '4'],
  };
  const proven =
    kind && (display.colours === 0 ? STYLES.bold : markTileStyle({ kind, letter: '', cells: [] }, display));
  return { before: '', sign, after, style: proven ?? tints[display.colours][Number(!dark)] };
}

export function tileOf(look: number, dark: boolean, chosen: boolean, display: Display): Tile {
  const { colours } = display;
  // With 256 colours a tint says "covered" by itself. The cursor has a sign too, not only a colour.
  const sign = look === COVERED && colours === 256 && !chosen ? ' ' : signOf(look, display);
  if (!chosen) return { before: '', sign, after: '', style: styleOf(look, dark, display) };
  const style =
    colours !== 256
      ? '1;7'
      : look === EXPLODED
        ? styleOf(look, dark, display)
        : rich(look === FLAG ? 160 : 16, 231);
  return { before: '', sign, after: '<', style };
}
