/** Raw terminal input as keys, pasted text and mouse events. Node's readline would split mouse reports into digits. */

export interface MouseInput {
  readonly action: 'press' | 'release' | 'move' | 'scroll';
  /** Left, middle, right; or for a scroll up, down, left, right. A release of 3 is of every button. */
  readonly button: number;
  readonly shift: boolean;
  /** From 0. */
  readonly x: number;
  readonly y: number;
}

/** A key is the character that it types, or a name such as `up` or `ctrl-c`. */
export type TerminalInput = { readonly key: string } | { readonly paste: string } | MouseInput;

const ESCAPE = '\x1b';
const PASTE = { start: '\x1b[200~', end: '\x1b[201~' };
const MAX_PASTE = 4096;

/** By what follows the escape and its bracket, modifiers aside. */
const SEQUENCES: Record<string, string> = {
  A: 'up',
  B: 'down',
  C: 'right',
  D: 'left',
  H: 'home',
  F: 'end',
  Z: 'up',
  M: 'enter',
  '1~': 'home',
  '7~': 'home',
  '4~': 'end',
  '8~': 'end',
  '5~': 'pageup',
  '6~': 'pagedown',
};

const CONTROLS: Record<string, string> = {
  '\r': 'enter',
  '\n': 'enter',
  '\t': 'tab',
  '\x7f': 'backspace',
  '\b': 'backspace',
};

function mouseOf(code: number, x: number, y: number, released: boolean): MouseInput | null {
  if (code >= 128) return null;
  const action = code & 64 ? 'scroll' : code & 32 ? 'move' : released ? 'release' : 'press';
  return { action, button: code & 3, shift: Boolean(code & 4), x: x - 1, y: y - 1 };
}

type Reading = [length: number, input: TerminalInput | null];

/** `text` is what follows an escape. Null while it may yet grow into a whole sequence. */
function readSequence(text: string): Reading | null {
  if (text.startsWith('[M')) {
    // The old mouse report, from a terminal without the newer one.
    const [code, x, y] = [2, 3, 4].map((at) => text.charCodeAt(at) - 32);
    return text.length < 5 ? null : [5, mouseOf(code, x, y, (code & 3) === 3)];
  }
  const [whole, values, final] = /^(?:\[\[|\[(?!\[)|O)([0-?]*)[ -/]*([@-~])/.exec(text) ?? [];
  if (whole === undefined) {
    if (/^(?:\[\[|[[O][ -?]{0,32})?$/.test(text)) return null;
    return [0, { key: 'escape' }];
  }
  const [first, x, y] = values.replace('<', '').split(';').map(Number);
  if (values.startsWith('<')) return [whole.length, mouseOf(first, x, y, final === 'm')];
  const key = whole.startsWith('[[') ? undefined : SEQUENCES[final === '~' ? `${first}~` : final];
  return [whole.length, key ? { key } : null];
}

export class InputReader {
  #text = '';
  /** What has been pasted so far, during a paste. */
  #pasted: string | null = null;

  /** Whether it holds the start of a sequence, which may be only the Escape key. */
  get waiting(): boolean {
    return this.#text !== '' && this.#pasted === null;
  }

  /** Call this when nothing more has come for a while. */
  giveUpWaiting(): TerminalInput[] {
    const inputs = this.#text === ESCAPE ? [{ key: 'escape' }] : [];
    this.#text = '';
    return inputs;
  }

  read(chunk: string): TerminalInput[] {
    this.#text += chunk;
    const inputs = [];
    for (let reading = this.#next(); reading; reading = this.#next()) {
      this.#text = this.#text.slice(reading[0]);
      if (reading[1]) inputs.push(reading[1]);
    }
    return inputs;
  }

  #next(): Reading | null {
    const text = this.#text;
    if (text === '') return null;
    if (this.#pasted !== null) {
      const paste = this.#pasted;
      if (text.startsWith(PASTE.end)) {
        this.#pasted = null;
        return [PASTE.end.length, { paste }];
      }
      if (PASTE.end.startsWith(text)) return null;
      if (paste.length < MAX_PASTE) this.#pasted += text[0];
      return [1, null];
    }
    if (text.startsWith(PASTE.start)) {
      this.#pasted = '';
      return [PASTE.start.length, null];
    }
    if (text[0] === ESCAPE) {
      const reading = readSequence(text.slice(1, 64));
      return reading && [reading[0] + 1, reading[1]];
    }
    const [sign] = text;
    const control = sign < ' ' ? `ctrl-${String.fromCharCode(sign.charCodeAt(0) + 96)}` : sign;
    return [text.startsWith('\r\n') ? 2 : sign.length, { key: CONTROLS[sign] ?? control }];
  }
}
