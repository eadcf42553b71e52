import { availableParallelism } from 'node:os';
import { type Command, Option } from 'commander';
import { BOARD_HELP, effortOption, wholeNumber } from '../../arguments.js';

/** Declares `demine bench`. Its work is in `run.ts`, which loads only when it is asked for. */
export function addBench(program: Command): void {
  program
    .command('bench')
    .description('have the bot play many games, and measure it')
    .argument('[board]', BOARD_HELP, 'expert')
    .option('--games <number>', 'how many', wholeNumber(1, 1e9), 10_000)
    .option('--seed <text>', 'which games', '1')
    .addOption(effortOption())
    .addOption(
      new Option('--first-click <rule>', 'what it is sure of').choices(['safe', 'opening']).default('safe'),
    )
    .option('--threads <number>', 'how many at once', wholeNumber(1, 256), availableParallelism())
    .option('--bot <module>', "also play the bot that this file's default export makes, and compare")
    .addOption(
      new Option(
        '--resume <file>',
        'keep the results so far in this file, and go on from those that it has',
      ).conflicts('bot'),
    )
    .option('--json', 'print one JSON object')
    .addHelpText(
      'after',
      `
Examples:
  demine bench expert --games 200000
  demine bench intermediate --first-click opening --bot ./my-bot.mjs`,
    )
    .action(async (board, options) => (await import('./run.js')).runBench(board, options));
}
