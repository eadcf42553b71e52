/** `demine quiz` asks of one cell after another whether it is a mine, on the full screen or typed. */
import type { Command } from 'commander';
import { invalidOption } from '../../engine/errors/error.js';
import { USAGE_ERRORS } from '../../i18n/en/errors/usage.js';
import type { HelpMessages } from '../../i18n/en/terminal/help.js';
import { FullScreenApp } from '../../terminal/full-screen/app.js';
import { usesFullScreen } from '../../terminal/output/display.js';
import type { OutputFlags } from '../../terminal/output/printer.js';
import { examples } from '../help.js';
import { withTerminalContext } from '../platform/local-player.js';

type Options = OutputFlags & { seed?: string; plain?: boolean };

async function quiz(size: string | undefined, options: Options): Promise<void> {
  // The quiz imports the coach's reasoning, which would delay the game's first frame if it loaded at the start.
  const { parseSide, playTypedQuiz } = await import('../../terminal/typed/quiz.js');
  const side = size === undefined ? undefined : parseSide(size);
  if (side === null) invalidOption(USAGE_ERRORS.quizSizes);
  const { seed } = options;
  await withTerminalContext(options, async (context) => {
    if (context.storeProblem) context.warn(context.storeProblem.describe());
    if (usesFullScreen(options)) {
      const { QuizScreen } = await import('../../terminal/full-screen/quiz-screen.js');
      const app = new FullScreenApp(context);
      process.exitCode = await app.run(new QuizScreen(app, { side, seed, onExit: () => app.quit() }));
      for (const warning of context.takeWarnings()) context.warn(warning);
    } else await playTypedQuiz(context, { side, seed });
    await context.settled();
  });
}

export function addQuiz(program: Command, t: HelpMessages): void {
  program
    .command('quiz')
    .description(t.quiz.about)
    .argument('[size]', t.quiz.size)
    .option('--seed <text>', t.quiz.seed)
    .option('--plain', t.quiz.plain)
    .option('--ascii', t.shared.ascii)
    .addHelpText('after', examples('demine quiz', 'demine quiz 9x9 --plain'))
    .action(quiz);
}
