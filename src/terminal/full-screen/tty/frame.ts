import { graphemesOf, printable, widthOf } from '../../output/text.js';

/** What is to be on the screen: a sign and a style for each place. A wide sign's second place holds ''. */
export class Frame {
  readonly width: number;
  readonly height: number;
  /** Where the terminal's own cursor is to be shown, if anywhere. */
  caret: { x: number; y: number } | null = null;

  readonly #ascii: boolean;
  readonly #signs: string[];
  readonly #styles: string[];

  constructor(width: number, height: number, ascii: boolean) {
    this.width = width;
    this.height = height;
    this.#ascii = ascii;
    this.#signs = new Array(width * height).fill(' ');
    this.#styles = new Array(width * height).fill('');
  }

  /** Sets one place to a sign that is known to be safe and one column wide. */
  set(x: number, y: number, sign: string, style: string): void {
    this.#signs[y * this.width + x] = sign;
    this.#styles[y * this.width + x] = style;
  }

  /** Writes any text, cut off at the edge. Gives the column after it. */
  write(x: number, y: number, text: string, style = ''): number {
    let at = Math.max(0, x);
    for (const sign of y < 0 || y >= this.height ? [] : graphemesOf(printable(text, this.#ascii))) {
      const width = widthOf(sign);
      // The last column stays empty, as some terminals scroll when it is filled.
      if (at + width >= this.width) break;
      for (let part = 0; part < width; part++) this.set(at++, y, part === 0 ? sign : '', style);
    }
    return at;
  }

  centre(y: number, text: string, style = ''): void {
    this.write((this.width - widthOf(printable(text, false))) >> 1, y, text, style);
  }

  /** What to send to a terminal that shows `shown`: the places that differ, and nothing else. */
  changesSince(shown: Frame | null): string {
    const fits = shown?.width === this.width && shown.height === this.height;
    const before = fits ? shown : new Frame(this.width, this.height, this.#ascii);
    let output = fits ? '' : '\x1b[m\x1b[H\x1b[2J';
    let style = '';
    let next = -1;
    for (let at = 0; at < this.#signs.length; at++) {
      const sign = this.#signs[at];
      if (sign === '' || (sign === before.#signs[at] && this.#styles[at] === before.#styles[at])) continue;
      if (at !== next || at % this.width === 0)
        output += moveTo(at % this.width, Math.floor(at / this.width));
      if (this.#styles[at] !== style) output += `\x1b[0${this.#styles[at] && ';'}${this.#styles[at]}m`;
      style = this.#styles[at];
      output += sign;
      // Terminals disagree on the width of emoji and the like, so the place after one is named afresh.
      next = sign.length > 1 ? -1 : at + (this.#signs[at + 1] === '' ? 2 : 1);
    }
    if (style) output += '\x1b[m';
    if (this.caret) return `${output}${moveTo(this.caret.x, this.caret.y)}\x1b[?25h`;
    return before.caret || !fits ? `\x1b[?25l${output}` : output;
  }
}

function moveTo(x: number, y: number): string {
  return `\x1b[${y + 1};${x + 1}H`;
}
