/** Parses raw input into keys, pastes and mouse events. Node's readline would split mouse reports into digits. */

export interface MouseInput {
  readonly action: 'press' | 'release' | 'move' | 'scroll';
  /** 0 to 2 are left, middle and right, and 3 releases every button. A scroll has up, down, left and right. */
  readonly button: number;
  readonly shift: boolean;
  /** The column and row on the screen, from 0. */
  readonly x: number;
  readonly y: number;
}

/** A key is the character that it types, or a name such as `up` or `ctrl-c`. */
export type TerminalInput = { readonly key: string } | { readonly paste: string } | MouseInput;

const ESCAPE = '\x1b';
const PASTE = { start: '\x1b[200~', end: '\x1b[201~' };
const MAX_PASTE = PASTE.start.length + 4096;

/** What follows the escape in a whole sequence, with its values and its final character, and in an unfinished one. */
const SEQUENCE = /^(?:\[\[|\[(?!\[)|O)([0-?]*)[ -/]*([@-~])/;
const SEQUENCE_START = /^(?:\[\[|[[O][ -?]{0,32})?$/;

/** The keys' names, by what follows the escape and its bracket. Modifiers are ignored, except in Shift-Tab. */
const SEQUENCE_KEYS: Record<string, string> = {
  A: 'up',
  B: 'down',
  C: 'right',
  D: 'left',
  H: 'home',
  F: 'end',
  Z: 'shift-tab',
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

/** Decodes the three numbers of an xterm mouse report. Codes from 128 are extra buttons, which are ignored. */
function decodeMouse([code, x, y]: number[], click: 'press' | 'release'): MouseInput | null {
  if (code >= 128) return null;
  const motion = code & 64 ? 'scroll' : 'move';
  const action = code & (64 | 32) ? motion : click;
  return { action, button: code & 3, shift: Boolean(code & 4), x: x - 1, y: y - 1 };
}

/** How many characters were read, and what they mean, if anything. */
type Token = [length: number, input: TerminalInput | null];

/** `text` is what follows an escape character. Returns null while it may still grow into a whole sequence. */
function readSequence(text: string): Token | null {
  if (text.startsWith('[M')) {
    // This is an X10 mouse report, from a terminal that does not know the SGR form.
    if (text.length < 5) return null;
    const report = [2, 3, 4].map((at) => text.charCodeAt(at) - 32);
    return [5, decodeMouse(report, (report[0] & 3) === 3 ? 'release' : 'press')];
  }
  const [whole, values, final] = SEQUENCE.exec(text) ?? [];
  if (whole === undefined) return SEQUENCE_START.test(text) ? null : [0, { key: 'escape' }];
  const numbers = values.replace('<', '').split(';').map(Number);
  if (values.startsWith('<'))
    return [whole.length, decodeMouse(numbers, final === 'm' ? 'release' : 'press')];
  // The Linux console sends its function keys with two brackets.
  if (whole.startsWith('[[')) return [whole.length, null];
  const key = SEQUENCE_KEYS[final === '~' ? `${numbers[0]}~` : final];
  return [whole.length, key ? { key } : null];
}

/** Reads the first key, paste or mouse report. Returns null if there is none yet, or only the start of one. */
function readToken(text: string): Token | null {
  if (text === '') return null;
  if (text.startsWith(PASTE.start)) {
    const end = text.indexOf(PASTE.end);
    if (end < 0) return null;
    return [end + PASTE.end.length, { paste: text.slice(PASTE.start.length, Math.min(end, MAX_PASTE)) }];
  }
  if (text[0] === ESCAPE) {
    const token = readSequence(text.slice(1, 64));
    return token && [token[0] + 1, token[1]];
  }
  const [character] = text;
  const control = character < ' ' ? `ctrl-${String.fromCharCode(character.charCodeAt(0) + 96)}` : character;
  return [text.startsWith('\r\n') ? 2 : character.length, { key: CONTROLS[character] ?? control }];
}

export class InputReader {
  #text = '';

  /** Whether the input so far ends in the start of a sequence, which may be just the Escape key. */
  get waiting(): boolean {
    return this.#text !== '' && !this.#text.startsWith(PASTE.start);
  }

  /** Ends an unfinished sequence. Call this when no more input has come for a while. */
  flush(): TerminalInput[] {
    const inputs = this.#text === ESCAPE ? [{ key: 'escape' }] : [];
    this.#text = '';
    return inputs;
  }

  read(chunk: string): TerminalInput[] {
    // Of a very long paste, only the start is kept, and the last characters, which may begin its closing sequence.
    const kept = this.#text.slice(0, MAX_PASTE) + this.#text.slice(MAX_PASTE).slice(-PASTE.end.length);
    this.#text = kept + chunk;
    const inputs = [];
    for (let token = readToken(this.#text); token; token = readToken(this.#text)) {
      this.#text = this.#text.slice(token[0]);
      if (token[1]) inputs.push(token[1]);
    }
    return inputs;
  }
}
