import type { Command } from 'commander';
import { makeBoard } from '../engine/board.js';
import { MAX_GRID_MEGABYTES } from '../formats/grid-text.js';
import { parsePositionText } from '../formats/position-text.js';
import type { Language } from '../i18n/language.js';
import type { Effort } from '../solver/effort.js';
import { bestMove } from '../solver/guess.js';
import { analyse } from '../solver/solver.js';
import { displayOf, messagesFor } from '../terminal/display.js';
import { effortOption, languageOption, wholeNumber } from './arguments.js';
import { parseFile, print } from './files.js';

interface Options {
  mines?: number;
  effort: Effort;
  json?: boolean;
  lang?: Language;
}

async function solve(path: string, options: Options): Promise<void> {
  const { position, flags } = await parseFile(path, MAX_GRID_MEGABYTES, (text) =>
    parsePositionText(text, options.mines),
  );
  const analysis = analyse(position);
  const cleared = analysis.mines.length === Array.from(position.cells).filter((cell) => cell < 0).length;
  const best = cleared ? null : bestMove(position, options);
  // Loaded here, as a game's first frame cannot wait for the coach's reasoning.
  const [{ safetyOf }, { explain }] = await Promise.all([
    import('../coach/advice.js'),
    import('../coach/explain.js'),
  ]);
  const safety =
    analysis.safe.length > 0
      ? safetyOf({ position, flags, near: best?.cell }, analysis, analysis.safe)
      : null;
  // One safe move is as good as another, so the one with the simplest proof is given.
  const move =
    best && safety && !safety.cells.includes(best.cell) ? { ...best, cell: safety.cells[0] } : best;
  if (options.json) {
    const { width, height } = position;
    const place = move && {
      ...move,
      row: Math.floor(move.cell / width) + 1,
      column: (move.cell % width) + 1,
    };
    const mineProbability = [...analysis.mineProbability];
    const explained = safety && explain(position, { flags, near: move?.cell });
    const proof = explained?.kind === 'proof' ? explained.steps : null;
    await print(
      `${JSON.stringify({ board: makeBoard(position), width, height, ...analysis, mineProbability, bestMove: place, proof })}\n`,
    );
    return;
  }
  const { solutionInLines } = await import('../terminal/analysis.js');
  const display = displayOf({});
  const t = messagesFor(display, { language: options.lang ?? 'auto' });
  const solution = { position, flags, analysis, move, proof: safety?.pages ?? [] };
  await print(`${solutionInLines(solution, display, t).join('\n')}\n`);
}

export function addSolve(program: Command): void {
  program
    .command('solve')
    .description('give the chance of a mine in every cell of a position, the best move, and its proof')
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
