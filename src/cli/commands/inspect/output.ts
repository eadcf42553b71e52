/**
 * The four ways in which `demine inspect` prints: JSON, CSV, a page for one file, and a row for each of many. None lets
 * a file's text act on a terminal or a spreadsheet.
 */
import { makeBoard } from '../../../engine/board.js';
import { countOpenCells } from '../../../engine/cell.js';
import { CONTROLS, csvHead, csvRow } from '../../../formats/encoding/csv.js';
import { INSPECT_MESSAGES } from '../../../i18n/catalogues/inspect.js';
import type { Language } from '../../../i18n/language.js';
import {
  DEFAULT_MEASURES,
  describeMeasures,
  MEASURES,
  type Measure,
} from '../../../i18n/sentences/measures.js';
import { factsOf, type Inspection } from '../../../library/inspection.js';
import { graphemesOf, padEnd, table, widthOf, wrap } from '../../../terminal/output/text.js';
import { labelOf } from '../../platform/files.js';

interface Output {
  /** Printed before the first entry. */
  readonly head: string;
  entry(inspection: Inspection): string;
}

/** Makes text safe for this terminal. */
type Sanitise = (text: string) => string;

export const JSON_LINES: Output = {
  head: '',
  entry(inspection) {
    const escaped = (character: string): string =>
      `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
    return `${JSON.stringify(factsOf(inspection)).replace(CONTROLS, escaped)}\n`;
  },
};

const COLUMNS = `file kind format version player date width height mines result won timeMs bbbv solvedBbbv
  bbbvPerSecond ioe correctness throughput rqp stnb clicks leftClicks rightClicks doubleClicks effectiveClicks
  flags path openings islands zini humanZini openCells dateIsLocal`.split(/\s+/);

export const CSV: Output = {
  head: csvHead(COLUMNS),
  entry(inspection) {
    const facts = factsOf(inspection);
    return csvRow(COLUMNS.map((column) => facts[column]));
  },
};

/** Returns a label and a value for each thing that the file says of itself. */
function descriptionOf({ file, opened, board, result }: Inspection, language: Language): string[][] {
  const { labels, inputs, kinds, results } = INSPECT_MESSAGES[language];
  const replay = opened.kind === 'replay' ? opened : null;
  const position = opened.kind === 'position' ? opened : null;
  const date = replay?.recording.date;
  return [
    [labels.file, labelOf(file, inputs)],
    [labels.format, `${opened.format} ${replay?.version ?? ''}`.trim()],
    [labels.player, replay?.player ?? ''],
    [labels.date, date ? new Date(date).toISOString().replace(/T.*/, '') : ''],
    [labels.board, makeBoard(board)],
    result ? [labels.result, results[result]] : [labels.kind, kinds[position ? 'position' : 'board']],
    [labels.openCells, position ? String(countOpenCells(position.position.cells)) : ''],
    [MEASURES[language].flags.label, position ? String(position.flags.length) : ''],
  ].filter(([, value]) => value);
}

/** Lays out the figures in a table, and wraps each one's explanation beside it. */
function measuresInLines(measures: readonly Measure[], sanitise: Sanitise): string[] {
  if (measures.length === 0) return [];
  const cells = measures.map(({ label, value }) => [label, value]);
  const lines = table(cells, [1]).flatMap((figure, at) => {
    const indent = widthOf(sanitise(figure));
    const room = Math.max(30, (process.stdout.columns || Number.POSITIVE_INFINITY) - indent - 3);
    return wrap(measures[at].about, room).map(
      (line, row) => `${row === 0 ? figure : ' '.repeat(indent)}  ${line}`,
    );
  });
  return ['', ...lines];
}

/** Prints all about one file. */
export function pageOutput(language: Language, sanitise: Sanitise): Output {
  return {
    head: '',
    entry(inspection) {
      const measures = describeMeasures(inspection.boardFigures, inspection.gameFigures, language);
      const lines = [...table(descriptionOf(inspection, language)), ...measuresInLines(measures, sanitise)];
      return lines.map((line) => `${sanitise(line)}\n`).join('');
    },
  };
}

type RowCells = Record<'board' | 'result' | 'player' | 'file', string> & { figures: string[] };

const WIDTHS = { board: 9, result: 10, figures: [8, 7, 5, 4, 6], player: 12 };

function clipped(text: string, width: number): string {
  if (widthOf(text) <= width) return text;
  const pieces = graphemesOf(text).slice(0, width);
  while (widthOf(pieces.join('')) > width - 2) pieces.pop();
  return `${pieces.join('')}..`;
}

/** Prints a row for each file. The widths are fixed, so that a row can be printed as soon as it is known. */
export function rowOutput(language: Language, sanitise: Sanitise): Output {
  const { labels, inputs, kinds, results } = INSPECT_MESSAGES[language];
  const row = ({ board, result, figures, player, file }: RowCells): string => {
    const cells = [
      padEnd(board, WIDTHS.board),
      padEnd(result, WIDTHS.result),
      ...figures.map((figure, at) => padEnd(figure, WIDTHS.figures[at]).slice(figure.length) + figure),
      padEnd(clipped(sanitise(player), WIDTHS.player), WIDTHS.player),
      file,
    ];
    return `${sanitise(cells.join('  '))}\n`;
  };
  const headings = DEFAULT_MEASURES.map((key) => MEASURES[language][key].label);
  return {
    head: row({ ...labels, figures: headings }),
    entry({ file, opened, board, boardFigures, gameFigures, result }) {
      const measures = describeMeasures(boardFigures, gameFigures, language);
      return row({
        board: makeBoard(board),
        result: result ? results[result] : kinds[boardFigures ? 'board' : 'position'],
        figures: DEFAULT_MEASURES.map((wanted) => measures.find(({ key }) => key === wanted)?.value ?? ''),
        player: opened.kind === 'replay' ? opened.player : '',
        file: labelOf(file, inputs),
      });
    },
  };
}
