import type { Command } from 'commander';
import type { HelpMessages } from '../../../i18n/en/terminal/help.js';
import { wholeNumber } from '../../arguments.js';
import { examples } from '../../help.js';

/** Declares `demine review`. Its work is in `run.ts`, which loads only when it is asked for. */
export function addReview(program: Command, t: HelpMessages): void {
  program
    .command('review')
    .description(t.review.about)
    .argument('[file]', t.review.file)
    .option('--move <number>', t.review.move, wholeNumber(1, 99_999_999))
    .option('--all', t.review.all)
    .option('--json', t.shared.json)
    .addHelpText(
      'after',
      examples('demine review', 'demine review game.avf', 'demine review game.avf --move 57'),
    )
    .action(async (path, options) => (await import('./run.js')).runReview(path, options));
}
