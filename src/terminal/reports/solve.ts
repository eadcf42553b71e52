/** The odds of a position as a table, and all that `demine solve` prints. */
import type { Page } from '../../coach/explanation/page.js';
import type { Size } from '../../engine/board.js';
import { isClue, looksOf } from '../../engine/cell.js';
import type { PositionWithFlags } from '../../formats/boards/position-text.js';
import type { TerminalMessages } from '../../i18n/catalogues/terminal.js';
import { chance } from '../../i18n/numbers.js';
import { describePage } from '../../i18n/sentences/coach.js';
import type { BestMove } from '../../solver/guessing/best-move.js';
import type { Analysis } from '../../solver/solver.js';
import { gridLines, MAX_RULED_CELLS } from '../board/grid.js';
import { areaAround, cellsOf, marksInWords } from '../board/marks.js';
import { placeOf } from '../game/phrases.js';
import { type Display, inkOf, STYLES, styled } from '../output/display.js';
import { wrap } from '../output/text.js';

const MAX_NAMED_FLAGS = 10;

const screenColumns = (): number => process.stdout.columns || Infinity;

/** Each covered cell's chance of a mine, in bands as wide as the screen. */
export function oddsInLines(
  { width, height }: Size,
  looks: Uint8Array,
  risks: Float64Array,
  display: Display,
  best?: number,
): string[] {
  const margin = String(height).length;
  const pitch = width < 1000 ? 4 : 5;
  const band = Math.max(1, Math.floor((screenColumns() - margin - 2) / pitch));
  const paint = (text: string, style: string): string =>
    ' '.repeat(pitch - text.length) + styled(text, display.colours ? style : '');
  const cellAt = (cell: number): string => {
    const [look, risk] = [looks[cell], risks[cell]];
    if (isClue(look)) return paint(String(look), inkOf(look, display));
    const style = cell === best ? '1;7' : risk === 0 ? '1;32' : risk === 1 ? '1;31' : '';
    return paint(risk === 0 ? 'S' : risk === 1 ? '*' : chance(risk, 0), style);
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
  return lines;
}

/** A page, with the part of the board that it speaks of. */
export function pageWithBoard(
  board: Size,
  looks: Uint8Array,
  page: Page,
  display: Display,
  t: TerminalMessages,
): string[] {
  const scene = { board, look: (cell: number) => looks[cell], marks: page.marks };
  const cells = cellsOf(page);
  const area = cells.length > 0 && areaAround(cells, board);
  // Lines between the cells would double the length of a proof.
  const screen = { columns: screenColumns(), rows: 0 };
  return [
    ...(area && area.columns * area.rows <= MAX_RULED_CELLS ? gridLines(scene, display, screen, area) : []),
    ...wrap(describePage(page, t.coach), screenColumns() - 1),
    ...marksInWords(scene, display, t),
  ];
}

export interface Solution extends PositionWithFlags {
  readonly analysis: Analysis;
  readonly move: BestMove | null;
  /** That the move is safe. */
  readonly proof: readonly Page[];
}

export function solutionInLines(
  { position, flags, analysis, move, proof }: Solution,
  display: Display,
  t: TerminalMessages,
): string[] {
  const looks = looksOf(position.cells, flags);
  const lines = oddsInLines(position, looks, analysis.mineProbability, display, move?.cell);
  lines.push(t.solve.legend(analysis.safe.length, analysis.mines.length));
  if (!analysis.exact) lines.push(t.solve.estimated);
  const wrong = flags.filter((cell) => analysis.mineProbability[cell] === 0).slice(0, MAX_NAMED_FLAGS);
  lines.push(...wrong.map((cell) => t.solve.wrongFlag(placeOf(position, cell, t))));
  if (!move) return [...lines, t.solve.cleared];
  const place = placeOf(position, move.cell, t);
  lines.push(
    move.mineProbability === 0 ? t.solve.safeMove(place) : t.solve.guess(place, chance(move.mineProbability)),
  );
  if (move.winProbability !== null) lines.push(t.solve.wins(chance(move.winProbability)));
  const pages = proof.flatMap((page, at) => [
    '',
    t.solve.proof(at + 1, proof.length),
    ...pageWithBoard(position, looks, page, display, t),
  ]);
  return [...lines, ...pages];
}
