import type { Command } from 'commander';
import { makeBoard } from '../engine/board.js';
import { parsePositionText } from '../formats/position-text.js';
import type { Language } from '../i18n/language.js';
import { bestMove, type Effort } from '../solver/guess.js';
import { analyse } from '../solver/solver.js';
import { analysisInLines } from '../terminal/analysis.js';
import { displayOf, messagesFor } from '../terminal/display.js';
import { effortOption, languageOption, wholeNumber } from './arguments.js';
import { parseFile, print } from './files.js';

const MAX_POSITION_MEGABYTES = 8;

interface Options {
  mines?: number;
  effort: Effort;
  json?: boolean;
  lang?: Language;
}

async function solve(path: string, options: Options): Promise<void> {
  const { position, flags } = await parseFile(path, MAX_POSITION_MEGABYTES, (text) =>
    parsePositionText(text, options.mines),
  );
  const analysis = analyse(position);
  const cleared = analysis.mines.length === Array.from(position.cells).filter((cell) => cell < 0).length;
  const move = cleared ? null : bestMove(position, options);
  if (options.json) {
    const { width, height } = position;
    const place = move && {
      ...move,
      row: Math.floor(move.cell / width) + 1,
      column: (move.cell % width) + 1,
    };
    const mineProbability = [...analysis.mineProbability];
    await print(
      `${JSON.stringify({ board: makeBoard(position), width, height, ...analysis, mineProbability, bestMove: place })}\n`,
    );
    return;
  }
  const display = displayOf({});
  const t = messagesFor(display, { language: options.lang ?? 'auto' });
  await print(`${analysisInLines({ position, flags, analysis, move }, display, t).join('\n')}\n`);
}

export function addSolve(program: Command): void {
  program
    .command('solve')
    .description('give the chance of a mine in every cell of a position, and the best move')
    .argument(
      '<file>',
      'a .mine file, or a grid of 0 to 8, . ? # H for covered and F for flags; - is standard input',
    )
    .option('--mines <count>', "the board's total, flagged ones included", wholeNumber(0, 999_999))
    .addOption(effortOption())
    .option('--json', 'print one JSON object')
    .addOption(languageOption())
    .addHelpText(
      'after',
      `
Examples:
  demine solve position.mine
  printf '1 2 1\\n. . .\\n' | demine solve - --mines 2`,
    )
    .action(solve);
}
