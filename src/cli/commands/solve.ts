/** `demine solve` prints each cell's chance of a mine in a position, the best move, and its proof. */
import type { Command } from 'commander';
import { MAX_UNDECIDED_CLUES } from '../../coach/limits.js';
import { makeBoard } from '../../engine/board.js';
import { DemineError } from '../../engine/errors/error.js';
import { COMMAND_ERRORS } from '../../i18n/en/errors/command.js';
import type { HelpMessages } from '../../i18n/en/terminal/help.js';
import type { Language } from '../../i18n/language.js';
import type { Effort } from '../../solver/effort.js';
import { createPrinter } from '../../terminal/output/printer.js';
import { effortOption, wholeNumber } from '../arguments.js';
import { examples } from '../help.js';
import { nameOf, print } from '../platform/files.js';
import { chooseLanguage } from '../platform/language.js';
import { openPath } from '../platform/open-path.js';

interface Options {
  mines?: number;
  effort: Effort;
  json?: boolean;
  lang?: Language;
}

async function solve(path: string, options: Options): Promise<void> {
  // The coach loads here, so that the game's first frame does not wait for it.
  const { solvePosition } = await import('../../coach/solve.js');
  const { position, flags } = await openPath(path, { expect: 'position', mines: options.mines });
  const proofAs = options.json ? 'steps' : 'pages';
  const solved = solvePosition({ position, flags }, { effort: options.effort, proofAs });
  if (!solved)
    throw new DemineError('too-large', COMMAND_ERRORS.tooManyClues(nameOf(path), MAX_UNDECIDED_CLUES));
  const { analysis, move, pages, steps: proof } = solved;
  if (options.json) {
    const { width, height } = position;
    const board = makeBoard(position);
    const placeOf = (cell: number) => ({ row: Math.floor(cell / width) + 1, column: (cell % width) + 1 });
    const bestMove = move && { ...move, ...placeOf(move.cell) };
    const mineProbability = Array.from(analysis.mineProbability);
    const json = { board, width, height, ...analysis, mineProbability, bestMove, proof };
    await print(`${JSON.stringify(json)}\n`);
    return;
  }
  const { formatSolution } = await import('../../terminal/reports/solve.js');
  const printer = createPrinter({ lang: await chooseLanguage(options) });
  const lines = formatSolution({ position, flags, analysis, move, pages }, printer);
  await print(`${lines.join('\n')}\n`);
}

export function addSolve(program: Command, t: HelpMessages): void {
  program
    .command('solve')
    .description(t.solve.about)
    .argument('<file>', t.solve.file)
    .option('--mines <count>', t.solve.mines, wholeNumber(0, 999_999))
    .addOption(effortOption(t))
    .option('--json', t.shared.json)
    .addHelpText(
      'after',
      examples('demine solve position.mine', "printf '1 2 1\\n. . .\\n' | demine solve - --mines 2"),
    )
    .action(solve);
}
