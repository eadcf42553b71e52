import { availableParallelism } from 'node:os';
import { type Command, Option } from 'commander';
import type { HelpMessages } from '../../../i18n/en/terminal/help.js';
import { effortOption, wholeNumber } from '../../arguments.js';
import { examples } from '../../help.js';

/** Declares `demine bench`. Its work is in `run.ts`, which loads only when it is asked for. */
export function addBench(program: Command, t: HelpMessages): void {
  program
    .command('bench')
    .description(t.bench.about)
    .argument('[board]', t.shared.board, 'expert')
    .option('--games <number>', t.bench.games, wholeNumber(1, 1e9), 10_000)
    .option('--seed <text>', t.bench.seed, '1')
    .addOption(effortOption(t))
    .addOption(
      new Option('--first-click <rule>', t.bench.firstClick).choices(['safe', 'opening']).default('safe'),
    )
    .option('--threads <number>', t.bench.threads, wholeNumber(1, 256), availableParallelism())
    .option('--bot <module>', t.bench.bot)
    .addOption(new Option('--resume <file>', t.bench.resume).conflicts('bot'))
    .option('--json', t.shared.json)
    .addHelpText(
      'after',
      examples(
        'demine bench expert --games 200000',
        'demine bench intermediate --first-click opening --bot ./my-bot.mjs',
      ),
    )
    .action(async (board, options) => (await import('./run.js')).runBench(board, options));
}
