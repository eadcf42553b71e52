/** `demine generate` deals layouts and prints them, as rows or as JSON. */
import { type Command, Option } from 'commander';
import { type Board, isWithin, parseBoard } from '../../engine/board.js';
import { DemineError, invalidOption } from '../../engine/errors/error.js';
import { createRandom } from '../../engine/random.js';
import type { Logic, Mode } from '../../engine/rules.js';
import { makeLayoutText, rowsOf } from '../../formats/boards/layout-text.js';
import { findLayout } from '../../generator/search.js';
import { USAGE_ERRORS } from '../../i18n/en/errors/usage.js';
import type { HelpMessages } from '../../i18n/en/terminal/help.js';
import { parsePlace } from '../../terminal/typed/commands.js';
import { type BbbvFlag, bbbvOption, logicOption, modeFrom, modeOption, wholeNumber } from '../arguments.js';
import { examples } from '../help.js';
import { print } from '../platform/files.js';

interface Options {
  /** Commander sets this to false for `--no-guess`. */
  guess: boolean;
  mode?: Mode;
  logic?: Logic;
  bbbv?: BbbvFlag;
  count: number;
  seed?: string;
  start?: string;
  json?: boolean;
}

/** Parses `--start`. Without it the start is the middle cell. */
function parseStart({ width, height }: Board, text: string | undefined): number {
  if (text === undefined) return ((height - 1) >> 1) * width + ((width - 1) >> 1);
  const { row = 0, column = 0 } = parsePlace(text) ?? {};
  if (isWithin(row, 1, height) && isWithin(column, 1, width)) return (row - 1) * width + column - 1;
  throw new DemineError('invalid-cell', USAGE_ERRORS.start(height, width));
}

async function generate(boardText: string, options: Options): Promise<void> {
  const board = parseBoard(boardText);
  const start = parseStart(board, options.start);
  if (!options.guess && (options.mode ?? 'no-guess') !== 'no-guess')
    invalidOption(USAGE_ERRORS.excludes('--no-guess', `--mode ${options.mode}`));
  const mode = options.guess ? (modeFrom(options) ?? 'modern') : 'no-guess';
  const threeBVRange = options.bbbv === 'any' ? undefined : options.bbbv;
  const order = { board, mode, rules: {}, logic: options.logic ?? 'any', threeBVRange, start };
  const seed = options.seed ?? crypto.randomUUID();
  for (let number = 0; number < options.count; number++) {
    // As in `demine play --seed`, the first layout takes the seed as it is.
    const random = createRandom(number === 0 ? seed : `${seed}/${number}`);
    const { layout, grade } = findLayout(order, random);
    const separator = number > 0 ? '\n' : '';
    const text = options.json
      ? `${JSON.stringify({ ...board, start, layout: rowsOf(board, layout), grade })}\n`
      : separator + makeLayoutText({ board, layout, start }, grade);
    if (!(await print(text))) return;
  }
}

export function addGenerate(program: Command, t: HelpMessages): void {
  program
    .command('generate')
    .description(t.generate.about)
    .argument('<board>', t.shared.board)
    .addOption(new Option('--no-guess', t.generate.noGuess))
    .addOption(logicOption(t))
    .addOption(modeOption(t.generate.mode))
    .addOption(bbbvOption(t))
    .option('--count <number>', t.generate.count, wholeNumber(1, 1e9), 1)
    .option('--seed <text>', t.generate.seed)
    .option('--start <row,column>', t.generate.start)
    .option('--json', t.shared.jsonLines)
    .addHelpText(
      'after',
      examples(
        'demine generate expert --no-guess > board.txt && demine --layout board.txt',
        'demine generate 20x20/90 --logic deep --count 100 --start 1,1 --json',
        'demine generate expert --bbbv 100-120 --seed 7',
      ),
    )
    .action(generate);
}
