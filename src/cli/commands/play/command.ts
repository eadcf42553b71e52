/** `demine play`, the default command: resumes or starts a game, on the full screen or typed. `demine daily` too. */

import { type Command, Option } from 'commander';
import type { HelpMessages } from '../../../i18n/en/terminal/help.js';
import { namesContest } from '../../../play/contest/link.js';
import type { SavedGame } from '../../../play/game/saving/saved-games.js';
import { changesForMode } from '../../../play/settings/settings.js';
import { FullScreenApp } from '../../../terminal/full-screen/app.js';
import { GameScreen } from '../../../terminal/full-screen/game/game-screen.js';
import type { TerminalContext } from '../../../terminal/game/context.js';
import { dailyShareLines, startDaily } from '../../../terminal/game/daily.js';
import { isInteractive, usesFullScreen } from '../../../terminal/output/display.js';
import { bbbvOption, keyOption, logicOption, modeOption, nameOption, serverOption } from '../../arguments.js';
import { examples } from '../../help.js';
import { print } from '../../platform/files.js';
import {
  checkReadable,
  checkWritable,
  type LocalPlayer,
  withLocalPlayer,
  withTerminalContext,
} from '../../platform/local-player.js';
import {
  fitToBoard,
  type GameRequest,
  mayResume,
  type PlayOptions,
  parseRules,
  RULE_NAMES,
  readDailyLevel,
  readRequest,
} from './request.js';

/** Resolves to true if a saved game was resumed. */
async function openGame(player: LocalPlayer, request: GameRequest): Promise<boolean> {
  const { controller, settings, storeProblem } = player;
  const { mode } = request.settings;
  settings.override({ ...(mode && changesForMode(mode, settings.value)), ...request.settings });
  if (request.series) controller.playSeries(request.series);
  const wanted = (game: SavedGame): boolean => !storeProblem && mayResume(game, request);
  if (request.daily) return startDaily(player, request.daily, wanted);
  // Even if nothing may be resumed, the search files any win that a crash left unfiled.
  return !storeProblem && controller.resume(wanted);
}

/** Afterwards it prints what the player may want to keep or copy, since the full screen leaves nothing behind. */
async function playFullScreen(context: LocalPlayer & TerminalContext, warning: string): Promise<void> {
  const app = new FullScreenApp(context);
  process.exitCode = await app.run(new GameScreen(app, warning));
  const { controller, storeProblem, format, warn } = context;
  if (storeProblem) warn(storeProblem.describe());
  const dayJustWon = controller.outcome?.daily?.day;
  if (app.sharesOnExit === 'daily') await print(format(...(await dailyShareLines(context))));
  else if (dayJustWon !== undefined)
    await print(format(...(await dailyShareLines(context, { day: dayJustWon }))));
  if (app.sharesOnExit === 'links') {
    const { shareGame } = await import('../../../terminal/game/share.js');
    await print(format(...(await shareGame(context))));
  }
}

async function play(boardText: string | undefined, options: PlayOptions): Promise<void> {
  if ([boardText, options.server].some((text) => text && namesContest(text)))
    return (await import('../contest/run.js')).runContest(boardText, options);
  const request = await readRequest(boardText, options);
  await withTerminalContext(options, async (context) => {
    const { controller, warnings, storeProblem } = context;
    const resumed = await openGame(context, fitToBoard(request, context.settings.value));
    const problem = storeProblem && context.printable(storeProblem.describe());
    if (options.name !== undefined) checkWritable(context);
    const hall = options.server ? await import('../../platform/hall-account.js') : undefined;
    const connection = await hall?.connectToHall(context, options);
    context.account = connection?.account;
    await context.account?.results.sendStored();
    const warning = [problem, connection?.warning].filter(Boolean).join(' ');

    if (usesFullScreen(options)) await playFullScreen(context, context.printable(warning));
    else {
      if (warning) context.warn(warning);
      const { playTyped } = await import('../../../terminal/typed/game.js');
      const fresh = boardText === undefined && !options.layout && !options.bbbv ? 'menu' : 'new';
      await playTyped(context, resumed ? 'resumed' : fresh);
      // Nobody will come back to a piped game, so it is given up.
      if (isInteractive()) controller.pause();
      else controller.newGame();
    }

    await context.settled();
    if (context.account) await hall?.awaitSubmissions(context.account, context);
    const isSaving = !storeProblem && !warnings.all.includes('not-saving') && !controller.takenOver;
    if (isSaving && controller.session.state.paused) await print(context.format(context.t.savedForLater));
  });
}

/** Prints the lines that share today's wins, or the one for the level that is named. */
function shareDaily(levelText: string | undefined, options: PlayOptions): Promise<void> {
  const level = levelText === undefined ? undefined : readDailyLevel(levelText);
  return withLocalPlayer(options, async (player) => {
    checkReadable(player);
    const lines = await dailyShareLines(player, { level });
    if (lines.length > 0) await print(player.format(...lines));
    else player.warn(level ? player.t.dailyNotWon(level) : player.t.noDailyWin);
  });
}

function addGameOptions(command: Command, t: HelpMessages): Command {
  return command
    .addOption(modeOption(t.play.mode))
    .addOption(logicOption(t))
    .addOption(bbbvOption(t))
    .option('--rules <list>', t.play.rules(RULE_NAMES), parseRules)
    .option('--training', t.play.training)
    .option('--no-training', t.play.noTraining)
    .option('--question-marks', t.play.questionMarks)
    .option('--no-question-marks', t.play.noQuestionMarks)
    .option('--hide-mines', t.play.hideMines)
    .option('--no-hide-mines', t.play.noHideMines)
    .option('--sound', t.play.sound)
    .option('--no-sound', t.play.noSound)
    .option('--seed <text>', t.play.seed)
    .addOption(new Option('--layout <file>', t.play.layout).conflicts(['seed', 'logic']))
    .addOption(serverOption(t.play.server, { takesContest: true }))
    .addOption(nameOption(t.shared.name))
    .addOption(keyOption(t.shared.key))
    .option('--plain', t.play.plain)
    .option('--ascii', t.shared.ascii)
    .option('--circled', t.play.circled);
}

export function addPlay(program: Command, t: HelpMessages): void {
  addGameOptions(program.command('play', { isDefault: true }), t)
    .description(t.play.about)
    .argument('[board]', t.play.board)
    .addHelpText(
      'after',
      examples(
        ['demine', t.play.examples.resume],
        'demine expert --mode classic',
        'demine 20x10/25 --rules cascade,spread=4',
        ['demine --layout game.avf', t.play.examples.layout],
        ['demine daily', t.play.examples.daily],
        'demine --server http://club:3016 --name Ada',
        'demine play --plain --lang zh',
        'echo "5 5" | demine beginner --seed 7',
      ),
    )
    .action(play);
}

export function addDaily(program: Command, t: HelpMessages): void {
  const command = addGameOptions(program.command('daily'), t)
    .description(t.daily.about)
    .argument('[level]', t.daily.level)
    .option('--share', t.daily.share)
    .action((level: string | undefined, options: PlayOptions & { share?: boolean }) =>
      options.share
        ? shareDaily(level, options)
        : play(level === undefined ? 'daily' : `daily-${level}`, options),
    );
  // These are declared only so that their error can say why the daily board does not take them.
  for (const option of command.options)
    if (['mode', 'logic', 'bbbv', 'rules', 'seed', 'layout'].includes(option.name())) option.hideHelp();
}
