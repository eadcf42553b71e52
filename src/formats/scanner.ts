const [TAB, LINE_FEED, RETURN, SPACE] = [9, 10, 13, 32];
const [COMMA, MINUS, POINT, ZERO] = [44, 45, 46, 48];
const [LOWER_CASE, LETTER_A, LETTER_Z] = [0x20, 97, 122];

/**
 * Reads lines of text from their bytes. Each line can then have its own encoding, and the ten thousand
 * lines of a replay are read without making a string of any.
 */
export class Scanner {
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
    while (this.#at < bytes.length && bytes[this.#at] <= SPACE) this.#at++;
    return this.#at < bytes.length;
  }

  skipLine(): void {
    const bytes = this.#bytes;
    let at = this.#at;
    while (at < bytes.length && bytes[at] !== LINE_FEED && bytes[at] !== RETURN) at++;
    this.#at = at;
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
    let value = whole * 1000;
    if (this.#bytes[this.#at] === POINT || this.#bytes[this.#at] === COMMA) {
      this.#at++;
      for (let worth = 100; this.#onDigit(); worth /= 10) value += (this.#bytes[this.#at++] - ZERO) * worth;
    }
    return Math.round(negative ? 0 - value : value);
  }

  #peek(): number {
    while (this.#bytes[this.#at] === SPACE || this.#bytes[this.#at] === TAB) this.#at++;
    return this.#bytes[this.#at];
  }

  #onDigit(): boolean {
    const byte = this.#bytes[this.#at];
    return byte >= ZERO && byte <= ZERO + 9;
  }

  #digits(): number | null {
    const from = this.#at;
    let value = 0;
    while (this.#onDigit()) value = value * 10 + this.#bytes[this.#at++] - ZERO;
    return this.#at > from && this.#at - from <= 9 ? value : null;
  }
}

/** What `Scanner.word` gives for a word. Words differ in their keys unless their last six letters agree. */
export function keyOf(word: string): number {
  return new Scanner(Uint8Array.from(word, (letter) => letter.charCodeAt(0))).word();
}
