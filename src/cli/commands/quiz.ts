import type { Command } from 'commander';
import { DemineError } from '../../engine/error.js';
import type { TerminalMessages } from '../../i18n/catalogues/terminal.js';
import type { Language } from '../../i18n/language.js';
import type { Warning } from '../../play/warnings.js';
import { FullScreenGame } from '../../terminal/full-screen/app.js';
import { displayOf, hasFullScreen, lineFor } from '../../terminal/output/display.js';
import { languageOption } from '../arguments.js';
import { createContext } from '../platform/local-player.js';

interface Options {
  seed?: string;
  plain?: boolean;
  lang?: Language;
  ascii?: boolean;
}

async function quiz(size: string | undefined, options: Options): Promise<void> {
  // The quiz brings the coach's reasoning with it, which a game's first frame cannot wait for.
  const { parseSide, TypedQuiz } = await import('../../terminal/typed/quiz.js');
  const side = size === undefined ? undefined : parseSide(size);
  if (side === null) throw new DemineError('invalid-option', "The quiz's sizes are 3x3, 6x6 and 9x9.");
  const display = displayOf(options);

  const { player, context, storeProblem, close } = await createContext(options.seed);
  try {
    if (options.lang) player.settings.override({ language: options.lang });
    const warn = (pick: (t: TerminalMessages) => string): void =>
      console.error(lineFor(display, player.settings.value, pick));
    const warned: Warning[] = storeProblem ? ['not-saving'] : [];
    if (storeProblem) warn(storeProblem);
    if (hasFullScreen(options)) {
      const { QuizScreen } = await import('../../terminal/full-screen/quiz-screen.js');
      const game = new FullScreenGame(context, display, '', warned);
      game.push(new QuizScreen(game, game.quit, side));
      process.exitCode = await game.run();
      for (const warning of player.warnings.all)
        if (!warned.includes(warning)) warn((t) => t.warnings[warning]);
    } else await new TypedQuiz(context, display, warned).run(side);
    await player.settled();
  } finally {
    close();
  }
}

export function addQuiz(program: Command): void {
  program
    .command('quiz')
    .description('call one cell after another: mine or safe?')
    .argument('[size]', '3x3, 6x6 or 9x9')
    .option('--seed <text>', 'ask the same questions each time')
    .option('--plain', 'type 1 for a mine and 0 for safe, in place of the full screen')
    .addOption(languageOption())
    .option('--ascii', 'use no Unicode')
    .addHelpText(
      'after',
      `
Examples:
  demine quiz
  demine quiz 9x9 --plain`,
    )
    .action(quiz);
}
