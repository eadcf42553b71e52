import { type Command, InvalidArgumentError, Option } from 'commander';
import { makeBoard, parseBoard, sameBoard } from '../../engine/board.js';
import { DemineError } from '../../engine/error.js';
import {
  checkModeAllows,
  checkRules,
  DEFAULT_SPREAD,
  HOUSE_RULES,
  type HouseRules,
  type Logic,
  type Mode,
} from '../../engine/rules.js';
import type { TerminalMessages } from '../../i18n/catalogues/terminal.js';
import type { Language } from '../../i18n/language.js';
import { dailyShareText } from '../../i18n/sentences/daily.js';
import type { SavedGame } from '../../play/game/saved-games.js';
import type { Series } from '../../play/game/series.js';
import { dayOf } from '../../play/history/daily.js';
import { changesForMode, type Settings } from '../../play/settings/settings.js';
import { FullScreenGame } from '../../terminal/full-screen/app.js';
import { playDaily } from '../../terminal/game/daily.js';
import { displayOf, hasFullScreen, lineFor, messagesFor } from '../../terminal/output/display.js';
import {
  BOARD_HELP,
  checkServerFlags,
  keyOption,
  languageOption,
  logicOption,
  modeFrom,
  modeOption,
  nameOption,
  serverOption,
} from '../arguments.js';
import { namesLink, print } from '../platform/files.js';
import type { ServerOptions } from '../platform/hall-account.js';
import { createContext, isRunning } from '../platform/local-player.js';
import { namingFileInErrors, openPath } from '../platform/open-path.js';

interface Options extends ServerOptions {
  mode?: Mode;
  logic?: Logic;
  rules?: HouseRules;
  questionMarks?: boolean;
  hideMines?: boolean;
  sound?: boolean;
  seed?: string;
  layout?: string;
  plain?: boolean;
  lang?: Language;
  ascii?: boolean;
  circled?: boolean;
}

const RULE_NAMES = HOUSE_RULES.map((rule) => rule.replace(/[A-Z]/, (capital) => `-${capital.toLowerCase()}`));

/** `spread=4,last-flag`, added to the rules of an earlier flag. */
function parseRules(text: string, earlier: HouseRules = {}): HouseRules {
  const rules: Record<string, unknown> = { ...earlier };
  for (const entry of text
    .normalize('NFKC')
    .toLowerCase()
    .split(/[\s,]+/)) {
    if (entry === '' || entry === 'none') continue;
    const [, name, value] = /^([^=]*)(?:=(.*))?$/.exec(entry) ?? [];
    const rule = HOUSE_RULES.find((one) => one.toLowerCase() === name.replaceAll('-', ''));
    if (!rule || (value !== undefined && rule !== 'spread')) {
      throw new InvalidArgumentError(
        `The rules are ${RULE_NAMES.join(', ')}, and spread takes a number: spread=4.`,
      );
    }
    rules[rule] = rule === 'spread' ? Number(value ?? DEFAULT_SPREAD) : true;
  }
  return checkRules(rules);
}

async function seriesOf({ seed, layout: path, rules, lang }: Options): Promise<Series | undefined> {
  if (path === undefined) return seed === undefined ? undefined : { kind: 'seed', seed };
  if (path === '-')
    throw new DemineError('invalid-option', 'The moves come from standard input, so --layout needs a file.');
  const language = lang ?? displayOf({}).language;
  const opened = await openPath(path, { language });
  const { boardOf } = await import('../../formats/boards/board-of.js');
  const given = await namingFileInErrors(path, language, () => boardOf(opened));
  const { board, layout, start } = given;
  if (opened.format !== 'link') return { kind: 'layout', board, layout, start };
  return { ...given, kind: 'layout', rules: rules ?? given.rules, origin: 'shared' };
}

/** Whether a saved game is what the command line asks for. */
function isAsked({ recording: { board, mode, logic, rules } }: SavedGame, asked: Partial<Settings>): boolean {
  return (
    sameBoard(board, asked.board ?? board) &&
    mode === (asked.mode ?? mode) &&
    (!asked.logic || asked.logic === (logic ?? 'any')) &&
    JSON.stringify(rules) === JSON.stringify(asked.rules ?? rules)
  );
}

async function play(boardText: string | undefined, options: Options): Promise<void> {
  if (boardText !== undefined && namesLink(boardText)) {
    if (options.layout ?? options.seed ?? options.logic)
      throw new DemineError(
        'invalid-option',
        'A link holds its board, so it takes no --layout, --seed or --logic.',
      );
    return play(undefined, { ...options, layout: boardText });
  }
  checkServerFlags(options, 'name', 'key');
  const daily = boardText?.normalize('NFKC').trim().toLowerCase().replace(/^\S*#/, '') === 'daily';
  if (daily && (options.layout ?? options.seed ?? options.logic ?? options.mode ?? options.rules)) {
    throw new DemineError(
      'invalid-option',
      'The daily board is the same for everyone, so it takes no --layout, --seed, --logic, --mode or --rules.',
    );
  }
  const board = boardText === undefined || daily ? undefined : parseBoard(boardText);
  const series = await seriesOf(options);
  if (board && series && series.kind === 'layout' && !sameBoard(board, series.board)) {
    throw new DemineError(
      'invalid-option',
      `The layout is ${makeBoard(series.board)}, not ${makeBoard(board)}.`,
    );
  }
  const { logic, rules, questionMarks, hideMines, sound, lang: language } = options;
  const mode = modeFrom(options);
  checkModeAllows(mode, rules);
  const given = Object.entries({ board, mode, logic, rules, questionMarks, hideMines, sound, language });
  const asked: Partial<Settings> = Object.fromEntries(given.filter(([, value]) => value !== undefined));
  const display = displayOf(options);
  const interactive = process.stdin.isTTY && process.stdout.isTTY;

  const { player, storeProblem, close, ...local } = await createContext();
  const { controller, settings, warnings } = player;
  try {
    settings.override({ ...(mode && changesForMode(mode, settings.value)), ...asked });
    if (series) controller.playSeries(series);
    // A piped game resumes nothing, but the search also files a win that a crash left unfiled.
    const today = dayOf(Date.now());
    const isWanted = (game: SavedGame): boolean =>
      interactive &&
      !series &&
      !isRunning(game.owner) &&
      (daily ? game.recording.day === today : isAsked(game, asked));
    const resumed = !storeProblem && (await controller.resume(isWanted));
    if (daily && !resumed) await playDaily(controller);
    const say = (pick: (t: TerminalMessages) => string): string => lineFor(display, settings.value, pick);
    // A name would be lost if its secret could not be kept.
    if (storeProblem && options.name !== undefined) throw new DemineError('cannot-write', say(storeProblem));
    const { account, notice } = options.server
      ? await (await import('../platform/hall-account.js')).enterHall(
          player,
          options,
          messagesFor(display, settings.value),
        )
      : {};
    const context = { ...local.context, account };
    const warning = say((t) => [storeProblem?.(t), notice].filter(Boolean).join(' '));
    const warned = storeProblem ? (['not-saving', 'unreadable-records'] as const) : [];

    if (!hasFullScreen(options)) {
      if (warning) console.error(warning);
      const opening = resumed ? 'resumed' : board || daily || options.layout ? 'game' : 'menu';
      const { TypedGame } = await import('../../terminal/typed/game.js');
      await new TypedGame(context, display, [...warned]).run(opening);
      // Nobody is there to come back to a piped game, so it ends here.
      if (interactive) controller.pause();
      else controller.newGame();
    } else {
      const game = new FullScreenGame(context, display, warning, [...warned]);
      process.exitCode = await game.run();
      if (storeProblem) console.error(say(storeProblem));
      const result = controller.outcome && dailyShareText(controller.outcome, game.t);
      if (result) await print(`${say(() => result)}\n`);
      if (game.shares) {
        const { shareInLines } = await import('../../terminal/game/share.js');
        const lines = await shareInLines(player, game.t);
        await print(lines.map((line) => `${say(() => line)}\n`).join(''));
      }
    }
    await player.settled();
    if (account) await (await import('../platform/hall-account.js')).awaitAnswers(account, say);
    const saved =
      controller.session.state.paused &&
      !controller.takenOver &&
      !storeProblem &&
      !warnings.all.includes('not-saving');
    if (saved) await print(`${say((t) => t.savedForLater)}\n`);
  } finally {
    close();
  }
}

export function addPlay(program: Command): void {
  program
    .command('play', { isDefault: true })
    .description('play in the terminal (the default)')
    .argument('[board]', `${BOARD_HELP}; daily; or a link`)
    .addOption(modeOption('no-guess by default on the levels, and modern on other boards'))
    .addOption(logicOption())
    .option('--rules <list>', `house rules: ${RULE_NAMES.join(', ')}, or none`, parseRules)
    .option('--question-marks', 'marking a flag turns it into a question mark')
    .option('--no-question-marks', 'marking a flag takes it off')
    .option('--hide-mines', 'after a loss, show only the mine that exploded')
    .option('--no-hide-mines', 'after a loss, show every mine')
    .option('--sound', 'ring the bell when a game ends')
    .option('--no-sound', 'never ring the bell')
    .option('--seed <text>', 'deal the same games each time; sets no record')
    .addOption(
      new Option(
        '--layout <file>',
        'play the board of a replay, a board file, or rows of * and . ; sets no record',
      ).conflicts(['seed', 'logic']),
    )
    .addOption(serverOption('play ranked games in the hall of fame of this demine serve'))
    .addOption(nameOption())
    .addOption(keyOption())
    .option('--plain', 'type moves, such as 3 5, in place of the full screen')
    .addOption(languageOption())
    .option('--ascii', 'use no Unicode')
    .option('--circled', 'show numbers as circled digits')
    .addHelpText(
      'after',
      `
Examples:
  demine                              resume your game, or start one
  demine expert --mode classic
  demine 20x10/25 --rules cascade,spread=4
  demine --layout game.avf            play the board of a replay
  demine daily                        today's board, the same for everyone
  demine --server http://club:3016 --name Ada
  demine play --plain --lang zh
  echo "5 5" | demine beginner --seed 7`,
    )
    .action(play);
}
