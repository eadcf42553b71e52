import type { TypedPosition } from '../formats/position-text.js';
import type { TerminalMessages } from '../i18n/terminal.js';
import type { BestMove } from '../solver/guess.js';
import type { Analysis } from '../solver/solver.js';
import { type Display, inkOf, STYLES, styled } from './display.js';
import { placeOf } from './words.js';

const MAX_NAMED_FLAGS = 10;

/** What is not proven never reads as 0% or 100%. */
function chanceOf(share: number, decimals: number): string {
  const least = 10 ** -decimals;
  const percent =
    share === 0 || share === 1 ? share * 100 : Math.max(least, Math.min(100 - least, share * 100));
  return `${percent.toFixed(decimals)}%`;
}

/** The position with each covered cell's chance of a mine, in bands as wide as the screen, and the best move. */
export function analysisInLines(
  { position, flags, analysis, move }: TypedPosition & { analysis: Analysis; move: BestMove | null },
  display: Display,
  t: TerminalMessages,
): string[] {
  const { width, height, cells } = position;
  const margin = String(height).length;
  const pitch = width < 1000 ? 4 : 5;
  const band = Math.max(1, Math.floor(((process.stdout.columns || Infinity) - margin - 2) / pitch));
  const paint = (text: string, style: string): string =>
    ' '.repeat(pitch - text.length) + styled(text, display.colours ? style : '');
  const cellAt = (cell: number): string => {
    const risk = analysis.mineProbability[cell];
    if (cells[cell] >= 0) return paint(String(cells[cell]), inkOf(cells[cell], display));
    const style = cell === move?.cell ? '1;7' : risk === 0 ? '1;32' : risk === 1 ? '1;31' : '';
    return paint(risk === 0 ? 'S' : risk === 1 ? '*' : chanceOf(risk, 0), style);
  };

  const lines = [];
  for (let first = 0; first < width; first += band) {
    const columns = Array.from({ length: Math.min(band, width - first) }, (_, at) => first + at);
    lines.push(
      `${' '.repeat(margin + 2)}${columns.map((column) => paint(String(column + 1), STYLES.faint)).join('')}`,
    );
    lines.push(`${' '.repeat(margin)} +${'-'.repeat(columns.length * pitch)}`);
    for (let row = 0; row < height; row++) {
      lines.push(
        `${String(row + 1).padStart(margin)} |${columns.map((column) => cellAt(row * width + column)).join('')}`,
      );
    }
    lines.push('');
  }

  lines.push(t.solve.legend(analysis.safe.length, analysis.mines.length));
  if (!analysis.exact) lines.push(t.solve.estimated);
  const wrong = flags.filter((cell) => analysis.mineProbability[cell] === 0).slice(0, MAX_NAMED_FLAGS);
  lines.push(...wrong.map((cell) => t.solve.wrongFlag(placeOf(position, cell, t))));
  if (!move) return [...lines, t.solve.cleared];
  const place = placeOf(position, move.cell, t);
  lines.push(
    move.mineProbability === 0
      ? t.solve.safeMove(place)
      : t.solve.guess(place, chanceOf(move.mineProbability, 1)),
  );
  return move.winProbability === null ? lines : [...lines, t.solve.wins(chanceOf(move.winProbability, 1))];
}
