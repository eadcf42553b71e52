import type { Command } from 'commander';
import { languageOption, wholeNumber } from '../../arguments.js';

/** Declares `demine review`. Its work is in `run.ts`, which loads only when it is asked for. */
export function addReview(program: Command): void {
  program
    .command('review')
    .description('mark every move of a replay: proven, a guess, a wrong flag or a wasted click')
    .argument('[file]', 'a replay or a link to one; without it, the last game that you played here')
    .option(
      '--move <number>',
      'show the proof behind one move, or the best guess',
      wholeNumber(1, 99_999_999),
    )
    .option('--all', 'list every move, and not only the guesses and mistakes')
    .option('--json', 'print one JSON object')
    .addOption(languageOption())
    .addHelpText(
      'after',
      `
Examples:
  demine review
  demine review game.avf
  demine review game.avf --move 57`,
    )
    .action(async (path, options) => (await import('./run.js')).runReview(path, options));
}
