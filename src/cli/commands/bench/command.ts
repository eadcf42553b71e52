import { availableParallelism } from 'node:os';
import { type Command, Option } from 'commander';
import { invalidOption } from '../../../engine/errors/error.js';
import { USAGE_ERRORS } from '../../../i18n/en/errors/usage.js';
import type { HelpMessages } from '../../../i18n/en/terminal/help.js';
import { effortOption, wholeNumber } from '../../arguments.js';
import { examples } from '../../help.js';

const SECONDS_IN_A_DAY = 86_400;

function parseSeconds(text: string): number {
  const [, number, unit] = /^(\d*\.?\d+) ?(m?s)?$/.exec(text.normalize('NFKC').trim()) ?? [];
  const seconds = Number(number) / (unit === 'ms' ? 1000 : 1);
  return seconds <= SECONDS_IN_A_DAY ? seconds : invalidOption(USAGE_ERRORS.seconds);
}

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
    .addOption(new Option('--exec <command>', t.bench.exec).conflicts('bot'))
    .option('--move-timeout <seconds>', t.bench.moveTimeout, parseSeconds, 10)
    .option('--save-losses <folder>', t.bench.saveLosses)
    .addOption(new Option('--resume <file>', t.bench.resume).conflicts(['bot', 'exec', 'saveLosses']))
    .option('--json', t.shared.json)
    .addHelpText(
      'after',
      examples(
        'demine bench expert --games 200000',
        'demine bench intermediate --first-click opening --bot ./my-bot.mjs',
        'demine bench beginner --exec "python3 bot.py" --save-losses losses',
      ),
    )
    .action(async (board, options) => (await import('./run.js')).runBench(board, options));
}
