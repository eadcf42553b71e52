/** `demine generate` deals layouts and prints them, as rows or as JSON. */
import { type Command, Option } from 'commander';
import { type Board, isWithin, parseBoard } from '../../engine/board.js';
import { deal } from '../../engine/deal.js';
import { DemineError, invalidOption } from '../../engine/error.js';
import { createRandom } from '../../engine/random.js';
import type { Logic, Mode } from '../../engine/rules.js';
import { makeLayoutText, rowsOf } from '../../formats/boards/layout-text.js';
import { dealNoGuess } from '../../generator/generate.js';
import { parseMove } from '../../terminal/typed/commands.js';
import { BOARD_HELP, logicOption, modeFrom, modeOption, wholeNumber } from '../arguments.js';
import { print } from '../platform/files.js';

interface Options {
  /** Commander sets this to false for `--no-guess`. */
  guess: boolean;
  mode?: Mode;
  logic?: Logic;
  count: number;
  seed?: string;
  start?: string;
  json?: boolean;
}

/** Parses `--start`. Without it the start is the middle cell. */
function parseStart({ width, height }: Board, text: string | undefined): number {
  if (text === undefined) return ((height - 1) >> 1) * width + ((width - 1) >> 1);
  const { kind, row = 0, column = 0 } = parseMove(text) ?? {};
  if (kind === 'open' && isWithin(row, 1, height) && isWithin(column, 1, width))
    return (row - 1) * width + column - 1;
  const message = `--start takes ROW,COLUMN, with a row from 1 to ${height} and a column from 1 to ${width}.`;
  throw new DemineError('invalid-cell', message);
}

async function generate(boardText: string, options: Options): Promise<void> {
  const board = parseBoard(boardText);
  const start = parseStart(board, options.start);
  if (!options.guess && (options.mode ?? 'no-guess') !== 'no-guess')
    invalidOption(`--no-guess cannot be used with --mode ${options.mode}.`);
  const mode = options.guess ? (modeFrom(options) ?? 'modern') : 'no-guess';
  const seed = options.seed ?? crypto.randomUUID();
  for (let number = 0; number < options.count; number++) {
    // As in `demine play --seed`, the first layout takes the seed as it is.
    const random = createRandom(number === 0 ? seed : `${seed}/${number}`);
    const { layout, grade } =
      mode === 'no-guess'
        ? dealNoGuess(board, start, options.logic ?? 'any', random)
        : { layout: deal({ board, mode, rules: {} }, start, random), grade: undefined };
    const separator = number > 0 ? '\n' : '';
    const text = options.json
      ? `${JSON.stringify({ ...board, start, layout: rowsOf(board, layout), grade })}\n`
      : separator + makeLayoutText({ board, layout, start }, grade);
    if (!(await print(text))) return;
  }
}

export function addGenerate(program: Command): void {
  program
    .command('generate')
    .description('deal layouts, as rows of * and .')
    .argument('<board>', BOARD_HELP)
    .addOption(new Option('--no-guess', 'layouts that logic alone clears from the start'))
    .addOption(logicOption())
    .addOption(modeOption('what the start is sure of; modern by default'))
    .option('--count <number>', 'how many', wholeNumber(1, 1e9), 1)
    .option('--seed <text>', 'deal the same layouts each time')
    .option('--start <row,column>', 'the first cell to open, from 1; the middle by default')
    .option('--json', 'print one JSON object a line')
    .addHelpText(
      'after',
      `
Examples:
  demine generate expert --no-guess > board.txt && demine --layout board.txt
  demine generate 20x20/90 --logic deep --count 100 --start 1,1 --json`,
    )
    .action(generate);
}
