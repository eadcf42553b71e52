/** `demine contest` joins a contest by its link, and plays it on the full screen or typed. */
import type { Command } from 'commander';
import type { HelpMessages } from '../../../i18n/en/terminal/help.js';
import { keyOption, nameOption, serverOption } from '../../arguments.js';
import { examples } from '../../help.js';
import type { PlayOptions } from '../play/request.js';

export function addContest(program: Command, t: HelpMessages): void {
  program
    .command('contest')
    .description(t.contest.about)
    // A code is shown in groups, which reach the command as separate words.
    .argument('[link...]', t.contest.link)
    .addOption(serverOption(t.contest.server, { takesContest: true }))
    .addOption(nameOption(t.contest.name))
    .addOption(keyOption(t.contest.key))
    .option('--plain', t.play.plain)
    .option('--ascii', t.shared.ascii)
    .option('--circled', t.play.circled)
    .addHelpText(
      'after',
      examples(
        'demine contest http://club:3016/#/compete/bcdf2345 --name Ada',
        'demine contest BCDF 2345 --server club:3016',
      ),
    )
    .action(async (words: string[], options: PlayOptions) =>
      (await import('./run.js')).runContest(words.length > 0 ? words.join(' ') : undefined, options),
    );
}
