import { type Command, Option } from 'commander';
import { languageOption } from '../../arguments.js';

/** Declares `demine inspect`. Its work is in `run.ts`, which loads only when it is asked for. */
export function addInspect(program: Command): void {
  program
    .command('inspect')
    .description('print the statistics of replays and boards')
    .argument('<files...>', 'replays, boards or positions, or folders of them; - is standard input')
    .option('--json', 'print one JSON object a line')
    .addOption(new Option('--csv', 'print a table for a spreadsheet').conflicts('json'))
    .addOption(languageOption())
    .addHelpText(
      'after',
      `
Examples:
  demine inspect game.avf                    every figure, with what it means
  demine inspect replays                     a row for each file in a folder
  demine inspect replays --csv > games.csv`,
    )
    .action(async (paths, options) => (await import('./run.js')).runInspect(paths, options));
}
