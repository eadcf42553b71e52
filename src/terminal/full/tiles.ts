/** How a cell is drawn in its two columns. */
import { COVERED, EXPLODED, FLAG, isClue, MINE, WRONG_FLAG } from '../../engine/cell.js';
import { type Display, inkOf, STYLES, signOf } from '../display.js';

export interface Tile {
  readonly left: string;
  readonly right: string;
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

export function tileOf(look: number, dark: boolean, chosen: boolean, display: Display): Tile {
  const { colours } = display;
  // With 256 colours a tint says "covered" by itself. The cursor has a sign too, not only a colour.
  const left = look === COVERED && colours === 256 ? ' ' : signOf(look, display);
  if (!chosen) return { left, right: ' ', style: styleOf(look, dark, display) };
  const style =
    colours !== 256
      ? '1;7'
      : look === EXPLODED
        ? styleOf(look, dark, display)
        : rich(look === FLAG ? 160 : 16, 231);
  return { left: signOf(look, display), right: '<', style };
}
