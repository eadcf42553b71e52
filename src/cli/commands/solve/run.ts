/** Reads the position that `demine solve` is given, solves it, and prints the answer. */

import { MAX_UNDECIDED_CLUES } from '../../../coach/limits.js';
import { type SolvedPosition, solvePosition } from '../../../coach/solve.js';
import { rowAndColumn } from '../../../engine/board.js';
import { looksOf, rowsOfLooks } from '../../../engine/cell.js';
import { DemineError, hasCode, invalidOption } from '../../../engine/errors/error.js';
import type { Reason } from '../../../engine/errors/reason.js';
import { positionIn } from '../../../formats/boards/contents.js';
import { type PositionOptions, UnclearSignError } from '../../../formats/grids/read-grid.js';
import { openInput } from '../../../formats/open.js';
import { type PictureHeader, pictureIn } from '../../../formats/pictures.js';
import { COMMAND_ERRORS } from '../../../i18n/en/errors/command.js';
import { USAGE_ERRORS } from '../../../i18n/en/errors/usage.js';
import type { Language } from '../../../i18n/language.js';
import { percent } from '../../../i18n/numbers.js';
import type { Effort } from '../../../solver/effort.js';
import { createPrinter, type Printer } from '../../../terminal/output/printer.js';
import { formatSolution, type GivenPosition } from '../../../terminal/reports/solve.js';
import type { PictureOptions } from '../../../vision/read-picture.js';
import { nameOf, print } from '../../platform/files.js';
import { chooseLanguage } from '../../platform/language.js';
import { readWhole } from '../../platform/open-path.js';
import { clearProgress, showProgress } from '../../platform/progress-bar.js';

export interface SolveFlags extends PictureOptions, Omit<PositionOptions, 'mines'> {
  readonly mines?: number | 'unknown';
  readonly effort: Effort;
  readonly exact?: boolean;
  readonly json?: boolean;
  readonly lang?: Language;
}

const rowsOf = ({ position, flags }: GivenPosition): string[] =>
  rowsOfLooks(position.width, looksOf(position.cells, flags));

async function readPictured(
  bytes: Uint8Array,
  header: PictureHeader,
  options: PictureOptions & PositionOptions,
): Promise<GivenPosition> {
  const [{ decodePicture }, { readPicture }] = await Promise.all([
    import('../../platform/decode-picture.js'),
    import('../../../vision/read-picture.js'),
  ]);
  const { position, flags, uncertain } = readPicture(await decodePicture(bytes, header), options);
  const given = positionIn({ kind: 'position', format: 'grid', position, flags }, options);
  return { ...given, uncertain, totalIsAssumed: options.mines === undefined && position.mines !== null };
}

async function readGiven(path: string, flags: SolveFlags): Promise<GivenPosition> {
  const bytes = await readWhole(path);
  const header = pictureIn(bytes);
  if (!header && (flags.crop || flags.size))
    invalidOption(USAGE_ERRORS.onlyForPictures(flags.crop ? '--crop' : '--size'));
  const options = { ...flags, mines: flags.mines === 'unknown' ? null : flags.mines };
  try {
    return header
      ? await readPictured(bytes, header, options)
      : openInput(bytes, { ...options, name: path, expect: 'position' });
  } catch (error) {
    if (!(error instanceof DemineError)) throw error;
    const reason =
      error instanceof UnclearSignError ? COMMAND_ERRORS.chooseZero(error.reason, error.signs) : error.reason;
    throw new DemineError(error.code, COMMAND_ERRORS.about(nameOf(path), reason));
  }
}

/** Adds the likely cause to the reason why a position is impossible. */
function withCause({ reason, clues }: DemineError, given: GivenPosition): Reason {
  if (given.uncertain) return COMMAND_ERRORS.mayBeMisread(reason, rowsOf(given));
  return given.position.mines === null && clues.length > 0 && !given.position.cut
    ? COMMAND_ERRORS.mayBeCut(reason)
    : reason;
}

function solve(
  path: string,
  given: GivenPosition,
  { effort, exact, json }: SolveFlags,
  { t }: Printer,
): SolvedPosition {
  const onProgress = (share: number): void => showProgress(share, t.solve.searching(percent(share)));
  const search = exact ? { exact, onProgress } : {};
  try {
    const solved = solvePosition(given, { effort, proofAs: json ? 'steps' : 'pages', ...search });
    if (solved) return solved;
  } catch (error) {
    throw hasCode(error, 'impossible-position')
      ? new DemineError(error.code, withCause(error, given), error.clues)
      : error;
  } finally {
    if (exact) clearProgress();
  }
  throw new DemineError('too-large', COMMAND_ERRORS.tooManyClues(nameOf(path), MAX_UNDECIDED_CLUES));
}

/** The cells beyond a cut edge have no numbers, and are left out. */
function toJson(given: GivenPosition, { margin, analysis, move, endgame, steps }: SolvedPosition): object {
  const { width, height, mines, cut = [], cells } = given.position;
  const shown = (all: readonly number[]): number[] => all.flatMap((cell) => margin.inner(cell) ?? []);
  const isSolved = endgame !== null && endgame.winProbability !== null;
  const [cell] = shown(move ? [move.cell] : []);
  return {
    board: `${width}x${height}${mines === null ? '' : `/${mines}`}`,
    width,
    height,
    mineProbability: Array.from(cells, (_, inner) => analysis.mineProbability[margin.outer(inner)]),
    safe: shown(analysis.safe),
    mines: shown(analysis.mines),
    exact: analysis.exact,
    bestMove: move && { ...move, cell, ...rowAndColumn(cell, width) },
    endgame: {
      exact: isSolved,
      complete: isSolved && endgame.complete,
      layouts: endgame?.layouts ?? null,
      candidates: endgame?.candidates.map((one) => ({ ...one, ...rowAndColumn(one.cell, width) })) ?? [],
    },
    proof:
      steps?.map((step) => ({
        ...step,
        clues: shown(step.clues),
        safe: shown(step.safe),
        mines: shown(step.mines),
      })) ?? null,
    rows: rowsOf(given),
    uncertain: given.uncertain ?? [],
    cut,
    assumed: { ...(given.totalIsAssumed && { mines }), ...(given.zeroSign && { zero: given.zeroSign.sign }) },
  };
}

export async function runSolve(path: string, flags: SolveFlags): Promise<void> {
  const given = await readGiven(path, flags);
  const printer = createPrinter({ lang: await chooseLanguage(flags) });
  const solved = solve(path, given, flags, printer);
  const lines = flags.json ? [JSON.stringify(toJson(given, solved))] : formatSolution(given, solved, printer);
  await print(`${lines.join('\n')}\n`);
}
