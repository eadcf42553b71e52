/** A screen buffer. Each frame is drawn whole, and only its differences from the last one are sent to the terminal. */
import { graphemesOf, printedWidth, widthOf } from '../../output/text.js';

export type StyledLine = readonly (readonly [text: string, style?: string])[];

const RESET_STYLE = '\x1b[m';
const CLEAR = `${RESET_STYLE}\x1b[H\x1b[2J`;
const SHOW_CARET = '\x1b[?25h';
const HIDE_CARET = '\x1b[?25l';
const moveTo = (x: number, y: number): string => `\x1b[${y + 1};${x + 1}H`;

export class Frame {
  readonly width: number;
  readonly height: number;
  /** Where the terminal's own cursor is shown, if anywhere. */
  caret: { x: number; y: number } | null = null;

  readonly #printable: (text: string) => string;
  /** One for each position, row by row. The second position of a wide character holds ''. */
  readonly #characters: string[];
  readonly #styles: string[];

  constructor(width: number, height: number, printable: (text: string) => string) {
    this.width = width;
    this.height = height;
    this.#printable = printable;
    this.#characters = new Array(width * height).fill(' ');
    this.#styles = new Array(width * height).fill('');
  }

  /** The character must be printable and one column wide. */
  set(x: number, y: number, character: string, style: string): void {
    this.#characters[y * this.width + x] = character;
    this.#styles[y * this.width + x] = style;
  }

  /** Writes any text, cut off at the edge. Returns the column after it. */
  write(x: number, y: number, text: string, style = ''): number {
    let at = Math.max(0, x);
    if (y < 0 || y >= this.height) return at;
    for (const character of graphemesOf(this.#printable(text))) {
      const width = widthOf(character);
      // The last column stays empty, as some terminals scroll when it is filled.
      if (at + width >= this.width) break;
      for (let part = 0; part < width; part++) this.set(at++, y, part === 0 ? character : '', style);
    }
    return at;
  }

  writeCentred(y: number, line: StyledLine): void {
    let x = (this.width - printedWidth(line.map(([text]) => text).join(''))) >> 1;
    for (const [text, style] of line) x = this.write(x, y, text, style);
  }

  /** The output that turns the frame `shown` into this one. Without such a frame, it clears the screen first. */
  changesSince(shown: Frame | null): string {
    const sameSize = shown?.width === this.width && shown.height === this.height;
    const before = sameSize ? shown : new Frame(this.width, this.height, this.#printable);
    let output = sameSize ? '' : CLEAR;
    let lastStyle = '';
    let writesAt = -1;
    for (let at = 0; at < this.#characters.length; at++) {
      const character = this.#characters[at];
      const style = this.#styles[at];
      if (character === '' || (character === before.#characters[at] && style === before.#styles[at]))
        continue;
      if (at !== writesAt || at % this.width === 0)
        output += moveTo(at % this.width, Math.floor(at / this.width));
      if (style !== lastStyle) output += `\x1b[0${style && ';'}${style}m`;
      lastStyle = style;
      output += character;
      const width = this.#characters[at + 1] === '' ? 2 : 1;
      // Terminals disagree on the width of emoji and the like, so after one the position counts as unknown.
      writesAt = character.length > 1 ? -1 : at + width;
    }
    if (lastStyle) output += RESET_STYLE;
    if (this.caret) return output + moveTo(this.caret.x, this.caret.y) + SHOW_CARET;
    return before.caret || !sameSize ? HIDE_CARET + output : output;
  }
}
