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
const MAX_PASTE = 4096;

/** The keys' names, by what follows the escape and its bracket. Modifiers such as Shift are ignored. */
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
  const [whole, values, final] = /^(?:\[\[|\[(?!\[)|O)([0-?]*)[ -/]*([@-~])/.exec(text) ?? [];
  if (whole === undefined) {
    if (/^(?:\[\[|[[O][ -?]{0,32})?$/.test(text)) return null;
    return [0, { key: 'escape' }];
  }
  const numbers = values.replace('<', '').split(';').map(Number);
  if (values.startsWith('<'))
    return [whole.length, decodeMouse(numbers, final === 'm' ? 'release' : 'press')];
  // The Linux console sends its function keys with two brackets.
  if (whole.startsWith('[[')) return [whole.length, null];
  const key = SEQUENCES[final === '~' ? `${numbers[0]}~` : final];
  return [whole.length, key ? { key } : null];
}

export class InputReader {
  #text = '';
  /** What has been pasted so far, during a paste. */
  #pasted: string | null = null;

  /** Whether the input so far ends in the start of a sequence, which may be just the Escape key. */
  get waiting(): boolean {
    return this.#text !== '' && this.#pasted === null;
  }

  /** Ends an unfinished sequence. Call this when no more input has come for a while. */
  flush(): TerminalInput[] {
    const inputs = this.#text === ESCAPE ? [{ key: 'escape' }] : [];
    this.#text = '';
    return inputs;
  }

  read(chunk: string): TerminalInput[] {
    this.#text += chunk;
    const inputs = [];
    for (let token = this.#next(); token; token = this.#next()) {
      this.#text = this.#text.slice(token[0]);
      if (token[1]) inputs.push(token[1]);
    }
    return inputs;
  }

  #next(): Token | null {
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
      const token = readSequence(text.slice(1, 64));
      return token && [token[0] + 1, token[1]];
    }
    const [character] = text;
    const control = character < ' ' ? `ctrl-${String.fromCharCode(character.charCodeAt(0) + 96)}` : character;
    return [text.startsWith('\r\n') ? 2 : character.length, { key: CONTROLS[character] ?? control }];
  }
}
