const TAB = 9;
const LINE_FEED = 10;
const RETURN = 13;
const SPACE = 32;
const COMMA = 44;
const MINUS = 45;
const POINT = 46;
const ZERO = 48;
const LOWER_CASE = 0x20;
const LETTER_A = 97;
const LETTER_Z = 122;
const MAX_DIGITS = 9;
/** Of the decimal places, in thousandths. */
const WORTH = [100, 10, 1];

function isDigit(byte: number): boolean {
  return byte >= ZERO && byte <= ZERO + 9;
}

/**
 * Reads lines of text from their bytes. Each line can then have its own encoding, and the ten thousand
 * lines of a replay are read without making a string of any.
 */
export class LineScanner {
  readonly #bytes: Uint8Array;
  #at: number;

  constructor(bytes: Uint8Array) {
    this.#bytes = bytes;
    this.#at = bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf ? 3 : 0;
  }

  /** Counted from 1. It reads the whole text so far, so it is for errors only. */
  lineNumber(): number {
    let line = 1;
    for (let at = 0; at < this.#at; at++) line += Number(this.#bytes[at] === LINE_FEED);
    return line;
  }

  /** Moves to the next sign, past any empty lines. False at the end of the text. */
  more(): boolean {
    const bytes = this.#bytes;
    let at = this.#at;
    while (at < bytes.length && bytes[at] <= SPACE) at++;
    this.#at = at;
    return at < bytes.length;
  }

  skipLine(): void {
    const bytes = this.#bytes;
    let at = this.#at;
    while (at < bytes.length && bytes[at] !== LINE_FEED && bytes[at] !== RETURN) at++;
    this.#at = at;
  }

  /** Skips the rest of the line, and tells whether that holds the byte. */
  skipLineWith(byte: number): boolean {
    const from = this.#at;
    this.skipLine();
    for (let at = from; at < this.#at; at++) if (this.#bytes[at] === byte) return true;
    return false;
  }

  /** Whether the text stops before the line in hand has its line end. */
  endsInLine(): boolean {
    return !this.#bytes.includes(LINE_FEED, this.#at) && !this.#bytes.includes(RETURN, this.#at);
  }

  /** Without the blanks at its end. */
  restOfLine(): Uint8Array {
    const from = this.#at;
    this.skipLine();
    let end = this.#at;
    while (end > from && this.#bytes[end - 1] <= SPACE) end--;
    return this.#bytes.subarray(from, end);
  }

  /** Takes the sign if it comes next. */
  sign(sign: string): boolean {
    const found = this.#peek() === sign.charCodeAt(0);
    if (found) this.#at++;
    return found;
  }

  /** The letters that come next, as a key that ignores case: see `keyOf`. It is 0 for none. */
  word(): number {
    let key = 0;
    for (let letter = this.#peek() | LOWER_CASE; letter >= LETTER_A && letter <= LETTER_Z; ) {
      key = ((key << 5) | (letter & 31)) & 0x3fffffff;
      letter = this.#bytes[++this.#at] | LOWER_CASE;
    }
    return key;
  }

  /** A whole number of up to nine digits, or null. */
  whole(): number | null {
    const negative = this.#peek() === MINUS;
    if (negative) this.#at++;
    const value = this.#digits();
    return value !== null && negative ? 0 - value : value;
  }

  /** A decimal number, with a point or a comma, in the nearest thousandths. */
  thousandths(): number | null {
    const negative = this.#peek() === MINUS;
    if (negative) this.#at++;
    const whole = this.#digits();
    if (whole === null) return null;
    const bytes = this.#bytes;
    let at = this.#at;
    let value = whole * 1000;
    if (bytes[at] === POINT || bytes[at] === COMMA) {
      for (let place = 0; isDigit(bytes[++at]); place++) {
        if (place < 3) value += (bytes[at] - ZERO) * WORTH[place];
        else if (place === 3 && bytes[at] >= ZERO + 5) value++;
      }
    }
    this.#at = at;
    return negative ? 0 - value : value;
  }

  #peek(): number {
    const bytes = this.#bytes;
    let at = this.#at;
    while (bytes[at] === SPACE || bytes[at] === TAB) at++;
    this.#at = at;
    return bytes[at];
  }

  #digits(): number | null {
    const bytes = this.#bytes;
    const from = this.#at;
    let at = from;
    let value = 0;
    while (at < from + MAX_DIGITS && isDigit(bytes[at])) value = value * 10 + bytes[at++] - ZERO;
    this.#at = at;
    return at > from && !isDigit(bytes[at]) ? value : null;
  }
}

/** What `Scanner.word` gives for a word. Words differ in their keys unless their last six letters agree. */
export function keyOf(word: string): number {
  return new LineScanner(Uint8Array.from(word, (letter) => letter.charCodeAt(0))).word();
}
