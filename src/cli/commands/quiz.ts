/** `demine quiz` asks of one cell after another whether it is a mine, on the full screen or typed. */
import type { Command } from 'commander';
import { invalidOption } from '../../engine/error.js';
import { FullScreenApp } from '../../terminal/full-screen/app.js';
import { usesFullScreen } from '../../terminal/output/display.js';
import type { OutputFlags } from '../../terminal/output/printer.js';
import { languageOption } from '../arguments.js';
import { withTerminalContext } from '../platform/local-player.js';

type Options = OutputFlags & { seed?: string; plain?: boolean };

async function quiz(size: string | undefined, options: Options): Promise<void> {
  // The quiz imports the coach's reasoning, which would delay the game's first frame if it loaded at the start.
  const { parseSide, playTypedQuiz } = await import('../../terminal/typed/quiz.js');
  const side = size === undefined ? undefined : parseSide(size);
  if (side === null) invalidOption("The quiz's sizes are 3x3, 6x6 and 9x9.");
  const { seed } = options;
  await withTerminalContext(options, async (context) => {
    if (context.storeProblem) context.warn(context.storeProblem.describe(context.t));
    if (usesFullScreen(options)) {
      const { QuizScreen } = await import('../../terminal/full-screen/quiz-screen.js');
      const app = new FullScreenApp(context);
      process.exitCode = await app.run(new QuizScreen(app, { side, seed, onExit: () => app.quit() }));
      for (const warning of context.takeWarnings()) context.warn(warning);
    } else await playTypedQuiz(context, { side, seed });
    await context.settled();
  });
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
