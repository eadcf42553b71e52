/** A terminal's screen, as tmux captures it with its styles, turned into a page to photograph. */

const BASIC =
  '1b1d23 e5534b 57ab5a c69026 539bf5 b083f0 39c5cf c4c9d4 636e7b ff938a 6bc46d f5d76b 6cb6ff dcbdfb 56d4dd ffffff'.split(
    ' ',
  );
const [INK, GROUND] = ['#d5dae3', '#0f1115'];

function colourOf(number: number): string {
  if (number < 16) return `#${BASIC[number]}`;
  if (number >= 232) return `rgb(${Array(3).fill(8 + (number - 232) * 10)})`;
  const levels = [36, 6, 1].map((unit) => Math.floor((number - 16) / unit) % 6);
  return `rgb(${levels.map((level) => level && 55 + level * 40)})`;
}

export function pageOf(screen: string): string {
  const plain = { ink: INK, ground: GROUND, bold: false, faint: false, reverse: false };
  let pen = plain;
  const restyle = (codes: number[]): void => {
    for (let code = codes.shift(); code !== undefined; code = codes.shift()) {
      const side = (code >= 40 && code < 50) || code >= 100 ? 'ground' : 'ink';
      if (code === 0) pen = plain;
      else if (code < 30) pen = { ...pen, [{ 1: 'bold', 2: 'faint', 7: 'reverse' }[code] ?? '']: true };
      else if (code % 10 === 8) pen = { ...pen, [side]: colourOf(codes.splice(0, 2)[1]) };
      else
        pen = {
          ...pen,
          [side]: code % 10 === 9 ? plain[side] : colourOf((code % 10) + (code >= 90 ? 8 : 0)),
        };
    }
  };
  const [text, ...styled] = screen.split('\x1b[');
  const spans = (signs: string): string =>
    Array.from(signs, (sign) => {
      if (sign === '\n') return '<br>';
      const [ink, ground] = pen.reverse ? [pen.ground, pen.ink] : [pen.ink, pen.ground];
      const style = `color:${ink}${pen.faint ? '99' : ''};background:${ground};font-weight:${pen.bold ? 700 : 400}`;
      return `<i style="${style};width:${sign >= '\u3000' ? 20 : 10}px">&#${sign.codePointAt(0)};</i>`;
    }).join('');
  const body = styled.map((piece) => {
    restyle(piece.slice(0, piece.indexOf('m')).split(';').map(Number));
    return spans(piece.slice(piece.indexOf('m') + 1));
  });
  pen = plain;
  return `<!doctype html><style>
    body { margin: 0; width: 800px; padding: 10px; background: ${GROUND}; white-space: pre; font: 16px/20px "DejaVu Sans Mono", monospace }
    i { display: inline-block; height: 20px; vertical-align: top; font-style: normal }
  </style><body>${spans(text)}${body.join('')}`;
}
