/** The four ways in which `demine inspect` prints. None lets a file's text act on a terminal or a spreadsheet. */
import { makeBoard } from '../../../engine/board.js';
import { countOpenCells } from '../../../engine/cell.js';
import { INSPECT_MESSAGES } from '../../../i18n/inspect.js';
import type { Language } from '../../../i18n/language.js';
import { DEFAULT_MEASURES, MEASURES, measuresInWords } from '../../../i18n/measures.js';
import { factsOf, type Inspection } from '../../../library/inspection.js';
import { graphemesOf, padEnd, table, widthOf, wrap } from '../../../terminal/text.js';
import { nameOf } from '../../platform/files.js';

export interface Output {
  readonly head: string;
  entry(inspection: Inspection): string;
}

/** Makes text safe for this terminal. */
type Plain = (text: string) => string;

/** Control characters, and those that turn the direction of the text. */
const CONTROLS = /[\p{Cc}\p{Bidi_Control}\u2028\u2029]/gu;

export const JSON_LINES: Output = {
  head: '',
  entry(inspection) {
    const escaped = (sign: string): string => `\\u${sign.charCodeAt(0).toString(16).padStart(4, '0')}`;
    return `${JSON.stringify(factsOf(inspection)).replace(CONTROLS, escaped)}\n`;
  },
};

const COLUMNS = `file kind format version player date width height mines result won timeMs bbbv solvedBbbv
  bbbvPerSecond ioe correctness throughput rqp stnb clicks leftClicks rightClicks doubleClicks effectiveClicks
  flags path openings islands zini humanZini openCells dateIsLocal`.split(/\s+/);

/** Where a spreadsheet would see a formula: at the start of a cell, which in much of Europe follows a semicolon. */
const FORMULA = /(?<=^|;)(?=[\s"]*[=+\-@＝＋－＠])/g;

function csvCell(value: unknown): string {
  if (typeof value !== 'string') return String(value ?? '');
  const text = value.replace(CONTROLS, ' ').replace(FORMULA, "'");
  return /[",;]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

export const CSV: Output = {
  // Without the byte order mark, Excel reads the file in the machine's code page.
  head: `\uFEFF${COLUMNS.join(',')}\r\n`,
  entry(inspection) {
    const facts = factsOf(inspection);
    return `${COLUMNS.map((column) => csvCell(facts[column])).join(',')}\r\n`;
  },
};

function descriptionOf({ file, opened, board, result }: Inspection, language: Language): string[][] {
  const { labels, kinds, results } = INSPECT_MESSAGES[language];
  const replay = opened.kind === 'replay' ? opened : null;
  const position = opened.kind === 'position' ? opened : null;
  const date = replay?.recording.date;
  return [
    [labels.file, nameOf(file)],
    [labels.format, `${opened.format} ${replay?.version ?? ''}`.trim()],
    [labels.player, replay?.player ?? ''],
    [labels.date, date ? new Date(date).toISOString().replace(/T.*/, '') : ''],
    [labels.board, makeBoard(board)],
    result ? [labels.result, results[result]] : [labels.kind, kinds[position ? 'position' : 'board']],
    [labels.openCells, position ? String(countOpenCells(position.position.cells)) : ''],
    [MEASURES[language].flags.label, position ? String(position.flags.length) : ''],
  ].filter(([, value]) => value);
}

/** One file: every figure, with its explanation beside it. */
export function pageOutput(language: Language, plain: Plain): Output {
  return {
    head: '',
    entry(inspection) {
      const lines = table(descriptionOf(inspection, language));
      const measures = measuresInWords(inspection.ofBoard, inspection.ofGame, language);
      const figures =
        measures.length > 0
          ? table(
              measures.map(({ label, value }) => [label, value]),
              [1],
            )
          : [];
      if (figures.length > 0) lines.push('');
      figures.forEach((figure, at) => {
        const indent = widthOf(plain(figure));
        const room = Math.max(30, (process.stdout.columns || Number.POSITIVE_INFINITY) - indent - 3);
        const about = wrap(measures[at].about, room);
        lines.push(...about.map((line, row) => `${row === 0 ? figure : ' '.repeat(indent)}  ${line}`));
      });
      return lines.map((line) => `${plain(line)}\n`).join('');
    },
  };
}

const WIDTHS = { board: 9, result: 10, figures: [8, 7, 5, 4, 6], player: 12 };

function clipped(text: string, width: number): string {
  if (widthOf(text) <= width) return text;
  const pieces = graphemesOf(text).slice(0, width);
  while (widthOf(pieces.join('')) > width - 2) pieces.pop();
  return `${pieces.join('')}..`;
}

/** Many files: a row each. The columns are fixed, so that a row can be printed as soon as it is known. */
export function rowOutput(language: Language, plain: Plain): Output {
  const { labels, kinds, results } = INSPECT_MESSAGES[language];
  const row = (board: string, result: string, figures: string[], player: string, file: string): string => {
    const cells = [
      padEnd(board, WIDTHS.board),
      padEnd(result, WIDTHS.result),
      ...figures.map((figure, at) => padEnd(figure, WIDTHS.figures[at]).slice(figure.length) + figure),
      padEnd(clipped(plain(player), WIDTHS.player), WIDTHS.player),
      file,
    ];
    return `${plain(cells.join('  '))}\n`;
  };
  const headings = DEFAULT_MEASURES.map((key) => MEASURES[language][key].label);
  return {
    head: row(labels.board, labels.result, headings, labels.player, labels.file),
    entry({ file, opened, board, ofBoard, ofGame, result }) {
      const measures = measuresInWords(ofBoard, ofGame, language);
      return row(
        makeBoard(board),
        result ? results[result] : kinds[ofBoard ? 'board' : 'position'],
        DEFAULT_MEASURES.map((wanted) => measures.find(({ key }) => key === wanted)?.value ?? ''),
        opened.kind === 'replay' ? opened.player : '',
        nameOf(file),
      );
    },
  };
}
