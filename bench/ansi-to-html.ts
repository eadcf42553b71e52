/** Turns a terminal's screen, with the SGR escape sequences that tmux captures, into an HTML page for a screenshot. */

const BASIC_COLOURS =
  '1b1d23 e5534b 57ab5a c69026 539bf5 b083f0 39c5cf c4c9d4 636e7b ff938a 6bc46d f5d76b 6cb6ff dcbdfb 56d4dd ffffff'.split(
    ' ',
  );

const DEFAULT_STYLE = {
  foreground: '#d5dae3',
  background: '#0f1115',
  bold: false,
  faint: false,
  reverse: false,
};

type Style = typeof DEFAULT_STYLE;

/** The xterm palette has 16 basic colours, a 6×6×6 cube, and 24 greys. */
function cssColour(index: number): string {
  if (index < 16) return `#${BASIC_COLOURS[index]}`;
  if (index >= 232) return `rgb(${Array(3).fill(8 + (index - 232) * 10)})`;
  const levels = [36, 6, 1].map((unit) => Math.floor((index - 16) / unit) % 6);
  return `rgb(${levels.map((level) => level && 55 + level * 40)})`;
}

function applyCodes(before: Style, codes: number[]): Style {
  const style = { ...before };
  for (let code = codes.shift(); code !== undefined; code = codes.shift()) {
    if (code === 0) Object.assign(style, DEFAULT_STYLE);
    if (code === 1) style.bold = true;
    if (code === 2) style.faint = true;
    if (code === 7) style.reverse = true;
    if (code < 30) continue;
    const layer = (code >= 40 && code < 50) || code >= 100 ? 'background' : 'foreground';
    // 38 and 48 are followed by a 5 and an index into the palette. 39 and 49 restore the default.
    if (code % 10 === 8) style[layer] = cssColour(codes.splice(0, 2)[1]);
    else if (code % 10 === 9) style[layer] = DEFAULT_STYLE[layer];
    else style[layer] = cssColour((code % 10) + (code >= 90 ? 8 : 0));
  }
  return style;
}

function characterToHtml(character: string, { foreground, background, bold, faint, reverse }: Style): string {
  if (character === '\n') return '<br>';
  const [text, fill] = reverse ? [background, foreground] : [foreground, background];
  const width = character >= '\u3000' ? 20 : 10;
  const css = `color:${text}${faint ? '99' : ''};background:${fill};font-weight:${bold ? 700 : 400};width:${width}px`;
  return `<i style="${css}">&#${character.codePointAt(0)};</i>`;
}

export function ansiToHtml(screen: string): string {
  let style = DEFAULT_STYLE;
  let body = '';
  // biome-ignore lint/suspicious/noControlCharactersInRegex: an SGR sequence starts with the escape character
  for (const [token, codes] of screen.matchAll(/\x1b\[([^m]*)m|./gsu)) {
    if (codes === undefined) body += characterToHtml(token, style);
    else style = applyCodes(style, codes.split(';').map(Number));
  }
  return `<!doctype html><style>
    body { margin: 0; width: 800px; padding: 10px; background: ${DEFAULT_STYLE.background}; white-space: pre; font: 16px/20px "DejaVu Sans Mono", monospace }
    i { display: inline-block; height: 20px; vertical-align: top; font-style: normal }
  </style><body>${body}`;
}
