import { type Command, Option } from 'commander';
import type { HelpMessages } from '../../../i18n/en/terminal/help.js';
import { examples } from '../../help.js';

/** Declares `demine inspect`. Its work is in `run.ts`, which loads only when it is asked for. */
export function addInspect(program: Command, t: HelpMessages): void {
  program
    .command('inspect')
    .description(t.inspect.about)
    .argument('<files...>', t.inspect.files)
    .option('--json', t.shared.jsonLines)
    .addOption(new Option('--csv', t.inspect.csv).conflicts('json'))
    .addHelpText(
      'after',
      examples(
        ['demine inspect game.avf', t.inspect.examples.file],
        ['demine inspect replays', t.inspect.examples.folder],
        'demine inspect replays --csv > games.csv',
      ),
    )
    .action(async (paths, options) => (await import('./run.js')).runInspect(paths, options));
}
