/** The text that `demine solve` prints: the table of odds, the best move, and its proof or the best guesses. */
import type { Page } from '../../coach/explanation/page.js';
import type { SolvedPosition } from '../../coach/solve.js';
import type { Size } from '../../engine/board.js';
import { looksOf } from '../../engine/cell.js';
import { regionAround } from '../../engine/region.js';
import type { ZeroSign } from '../../formats/opened.js';
import { chance, comparedChances, count } from '../../i18n/numbers.js';
import { describePage } from '../../i18n/sentences/coach.js';
import type { PositionWithFlags } from '../../solver/cut-edges.js';
import { MAX_LAYOUTS_ON_REQUEST } from '../../solver/effort.js';
import type { EndgameAnalysis } from '../../solver/endgame/analyse-endgame.js';
import { MAX_ENDGAME_CELLS } from '../../solver/endgame/endgame.js';
import { formatGrid, formatOdds, MAX_RULED_CELLS } from '../board/grid.js';
import { describeMarks, type MarkedBoard, markedBoard, markedCells } from '../board/marks.js';
import { describeCell } from '../game/phrases.js';
import { screenSize } from '../output/display.js';
import type { Printer } from '../output/printer.js';
import { table, wrap } from '../output/text.js';

const MAX_NAMED_FLAGS = 10;
const MAX_LISTED_GUESSES = 10;

const wrapped = (...sentences: string[]): string[] =>
  sentences.flatMap((text) => wrap(text, screenSize().columns - 1));

/** One of the coach's pages, under the part of the board that it is about. */
export function formatPage(page: Page, unmarked: MarkedBoard, printer: Printer): string[] {
  const board = { ...unmarked, marks: page.marks };
  const cells = markedCells(page);
  const region = cells.length > 0 && regionAround(cells, board.size);
  const showsGrid = region && region.width * region.height <= MAX_RULED_CELLS;
  // A height of 0 leaves out the rules between the cells, which would double the length of a proof.
  const screen = { ...screenSize(), rows: 0 };
  return [
    ...(showsGrid ? formatGrid(board, printer.display, { screen, region }) : []),
    ...wrapped(describePage(page, printer.t.coach)),
    ...describeMarks(board, printer),
  ];
}

/** What was read, with whatever had to be assumed or is in doubt. */
export interface GivenPosition extends PositionWithFlags {
  readonly zeroSign?: ZeroSign;
  readonly totalIsAssumed?: boolean;
  /** For a picture, the cells that may be misread. */
  readonly uncertain?: readonly number[];
}

function assumptionsOf(
  { position, zeroSign, totalIsAssumed, uncertain = [] }: GivenPosition,
  printer: Printer,
): string[] {
  const t = printer.t.solve;
  const { mines, cut = [] } = position;
  const doubts = markedBoard(position, new Uint8Array(), [
    { kind: 'group', letter: t.uncertain, cells: uncertain },
  ]);
  return [
    ...(zeroSign ? [t.zeroSign(zeroSign.sign, zeroSign.choices)] : []),
    ...(cut.length > 0
      ? [t.cut(cut)]
      : mines === null
        ? [t.noTotal]
        : totalIsAssumed
          ? [t.assumedTotal(mines)]
          : []),
    ...describeMarks(doubts, printer).map((line) => line.trim()),
  ];
}

/** Says whether the best guess is exact, and if it is, lists the best few with their chances to win. */
function formatGuesses(endgame: EndgameAnalysis | null, size: Size, { t }: Printer): string[] {
  if (!endgame?.layouts)
    return wrapped(t.solve.tooManyLayouts(count(MAX_LAYOUTS_ON_REQUEST), MAX_ENDGAME_CELLS));
  const { layouts, candidates, complete } = endgame;
  if (candidates.length === 0) return wrapped(t.solve.notSearched(count(layouts)));
  const listed = candidates.slice(0, MAX_LISTED_GUESSES);
  const wins = comparedChances(listed.map(({ winProbability }) => winProbability));
  const rows = listed.map(({ cell, mineProbability }, at) => [
    describeCell(size, cell, t),
    chance(mineProbability),
    wins[at],
  ]);
  const others = candidates.length - listed.length;
  return [
    ...wrapped(t.solve.searched(count(layouts))),
    '',
    ...table([t.solve.guessColumns, ...rows], [1, 2]),
    ...(others > 0 ? wrapped(t.solve.otherGuesses(others)) : []),
    ...(complete ? [] : wrapped(t.solve.unratedGuesses)),
  ];
}

/** The table of odds, with its legend and whatever the reader should know about it. */
function formatPosition(given: GivenPosition, solved: SolvedPosition, printer: Printer): string[] {
  const { position, flags } = given;
  const { margin, situation, analysis, move } = solved;
  const { display, t } = printer;
  const looks = looksOf(position.cells, flags);
  const risks = Float64Array.from(looks, (_, cell) => analysis.mineProbability[margin.outer(cell)]);
  const best = move ? (margin.inner(move.cell) as number) : undefined;
  // With this heading, the output reads back as the same position.
  const heading = position.cut?.length
    ? [`cut: ${position.cut.join(', ')}`]
    : position.mines === null
      ? []
      : [t.solve.total(position.mines)];
  const legend = situation.totalIsUnknown ? t.solve.legendWithoutOdds : t.solve.legend;
  const wrongFlags = flags.filter((cell) => risks[cell] === 0).slice(0, MAX_NAMED_FLAGS);
  return [
    ...heading,
    ...formatOdds(markedBoard(position, looks), display, { risks, best }),
    ...wrapped(
      legend(solved.moves.length, risks.filter((risk) => risk === 1).length),
      ...assumptionsOf(given, printer),
      ...(analysis.exact || situation.totalIsUnknown ? [] : [t.solve.estimated]),
      ...wrongFlags.map((cell) => t.solve.wrongFlag(describeCell(position, cell, t))),
    ),
  ];
}

/** The best move, followed by its proof or by the best guesses. */
function formatMove(size: Size, solved: SolvedPosition, printer: Printer): string[] {
  const { margin, situation, move, endgame, pages } = solved;
  const { t } = printer;
  if (!move) return wrapped(solved.isCleared ? t.solve.cleared : t.solve.nothingSafe);
  const { cell, mineProbability: risk, winProbability } = move;
  const place = describeCell(size, margin.inner(cell) as number, t);
  const board = {
    ...markedBoard(margin.size, looksOf(situation.position.cells, situation.flags)),
    origin: margin.shown,
  };
  return [
    ...wrapped(risk === 0 ? t.solve.safeMove(place) : t.solve.guess(place, chance(risk))),
    ...(winProbability === null ? [] : wrapped(t.solve.wins(chance(winProbability)))),
    ...(risk > 0 ? formatGuesses(endgame, size, printer) : []),
    ...pages.flatMap((page, at) => [
      '',
      t.solve.proof(at + 1, pages.length),
      ...formatPage(page, board, printer),
    ]),
  ];
}

export function formatSolution(given: GivenPosition, solved: SolvedPosition, printer: Printer): string[] {
  return [...formatPosition(given, solved, printer), ...formatMove(given.position, solved, printer)];
}
