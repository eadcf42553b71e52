/**
 * A tokeniser for lines of text, which works on their bytes. Each line can then have its own encoding, and the ten
 * thousand lines of a RAWVF replay are read without making a string of any line.
 */
const TAB = 9;
const LINE_FEED = 10;
const RETURN = 13;
const SPACE = 32;
const COMMA = 44;
const POINT = 46;
const ZERO = 48;
const LOWER_CASE_BIT = 0x20;
const LETTER_A = 97;
const LETTER_Z = 122;

const MAX_DIGITS = 9;
/** What each decimal place is worth, in thousandths. */
const PLACE_VALUES = [100, 10, 1];

function isDigit(byte: number): boolean {
  return byte >= ZERO && byte <= ZERO + 9;
}

/** The methods that read a token first skip the spaces and tabs before it. */
export class LineScanner {
  readonly #bytes: Uint8Array;
  #at = 0;

  constructor(bytes: Uint8Array) {
    this.#bytes = bytes;
  }

  /** Counts from 1. It reads all the text so far, so it is only for errors. */
  lineNumber(): number {
    const before = this.#bytes.subarray(0, this.#at);
    return before.reduce((line, byte) => (byte === LINE_FEED ? line + 1 : line), 1);
  }

  /** Whether the text stops before the current line has its line end. */
  endsInLine(): boolean {
    return !this.#bytes.includes(LINE_FEED, this.#at) && !this.#bytes.includes(RETURN, this.#at);
  }

  /** Skips blanks and empty lines. Returns false at the end of the text. */
  skipToContent(): boolean {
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

  /** Reads to the end of the line, and leaves out the blanks there. */
  restOfLine(): Uint8Array {
    const from = this.#at;
    this.skipLine();
    let end = this.#at;
    while (end > from && this.#bytes[end - 1] <= SPACE) end--;
    return this.#bytes.subarray(from, end);
  }

  /** Takes the character if it comes next, and returns whether it did. */
  take(character: string): boolean {
    const found = this.#peek() === character.charCodeAt(0);
    if (found) this.#at++;
    return found;
  }

  /** Reads the letters that come next, and returns their key as `keyOf` does. */
  wordKey(): number {
    let key = 0;
    let letter = this.#peek() | LOWER_CASE_BIT;
    while (letter >= LETTER_A && letter <= LETTER_Z) {
      key = 26 * key + (letter - LETTER_A + 1);
      letter = this.#bytes[++this.#at] | LOWER_CASE_BIT;
    }
    return key;
  }

  /** Reads an integer of up to nine digits. Returns null if none comes next. */
  integer(): number | null {
    const negative = this.take('-');
    const value = this.#digits();
    return value !== null && negative ? 0 - value : value;
  }

  /** Reads a decimal number with a point or a comma, and returns it in the nearest thousandths. */
  thousandths(): number | null {
    const negative = this.take('-');
    const whole = this.#digits();
    if (whole === null) return null;
    const bytes = this.#bytes;
    let at = this.#at;
    let value = whole * 1000;
    if (bytes[at] === POINT || bytes[at] === COMMA) {
      for (let place = 0; isDigit(bytes[++at]); place++) {
        if (place < 3) value += (bytes[at] - ZERO) * PLACE_VALUES[place];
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

/**
 * A word's key is the word as a number in bijective base 26, ignoring case: none is 0, "a" is 1 and "aa" is 27. A
 * keyword may have up to eleven letters, and then shares its key with no other word of any length. Making strings
 * instead of keys adds a third to the time of inspecting a RAWVF replay.
 */
export function keyOf(word: string): number {
  return new LineScanner(Uint8Array.from(word, (letter) => letter.charCodeAt(0))).wordKey();
}
