/** Declares the `demine` command and its subcommands, with their help in one language. */
import { Command, type OutputConfiguration } from 'commander';
import type { HelpMessages } from '../i18n/en/terminal/help.js';
import { languageOption } from './arguments.js';
import { addBench } from './commands/bench/command.js';
import { addContest } from './commands/contest/command.js';
import { addConvert } from './commands/convert.js';
import { addGenerate } from './commands/generate.js';
import { addHall } from './commands/hall.js';
import { addInspect } from './commands/inspect/command.js';
import { addDaily, addPlay } from './commands/play/command.js';
import { addProgress } from './commands/progress/command.js';
import { addPuzzle } from './commands/puzzle/command.js';
import { addQuiz } from './commands/quiz.js';
import { addRecords } from './commands/records/command.js';
import { addReview } from './commands/review/command.js';
import { addServe } from './commands/serve.js';
import { addSolve } from './commands/solve/command.js';
import { examples, helpConfiguration } from './help.js';
import { nameOptionsInErrors } from './usage-errors.js';

/** The program never ends the process. After help, the version or a mistake, it throws. */
export function createProgram(t: HelpMessages, version: string, output: OutputConfiguration = {}): Command {
  const program = new Command('demine')
    .description(t.demine.about)
    .addOption(languageOption(t))
    .version(version, undefined, t.shared.version)
    .helpOption('-h, --help', t.shared.help)
    .helpCommand('help [command]', t.shared.help)
    .configureHelp(helpConfiguration(t))
    .configureOutput(output)
    .exitOverride()
    // `--lang` belongs to the program, so that it may stand anywhere on the line. Each action gets it as its own.
    .hook('preAction', (root, command) => void command.setOptionValue('lang', root.opts().lang));
  addPlay(program, t);
  addDaily(program, t);
  addContest(program, t);
  addPuzzle(program, t);
  addQuiz(program, t);
  addRecords(program, t);
  addProgress(program, t);
  addServe(program, t);
  addHall(program, t);
  addReview(program, t);
  addSolve(program, t);
  addInspect(program, t);
  addConvert(program, t);
  addGenerate(program, t);
  addBench(program, t);
  nameOptionsInErrors(program);
  return program.addHelpText(
    'after',
    examples(
      ['demine', t.demine.examples.play],
      ['demine expert', t.demine.examples.level],
      ['demine daily beginner', t.demine.examples.daily],
      ['demine play --plain', t.demine.examples.plain],
      ['demine play --help', t.demine.examples.playHelp],
      ['demine contest LINK', t.demine.examples.contest],
      ['demine puzzle 1-2-1', t.demine.examples.puzzle],
      ['demine quiz', t.demine.examples.quiz],
      ['demine review', t.demine.examples.review],
      ['demine records', t.demine.examples.records],
      ['demine progress expert', t.demine.examples.progress],
      ['demine serve --open', t.demine.examples.serve],
      ['demine solve game.mine', t.demine.examples.solve],
    ),
  );
}
