/** The typed game's numbered menus: the opening one, the levels, the daily boards and the saved games. */
import { type Board, LEVEL_NAMES, LEVELS, type Level, parseBoard } from '../../engine/board.js';
import { DemineError } from '../../engine/errors/error.js';
import { describeSavedGame, tooDenseMessage } from '../../i18n/sentences/game-menu.js';
import { DAILY_LEVELS } from '../../play/history/daily.js';
import type { TerminalContext } from '../game/context.js';
import {
  dailyMenuTitle,
  dailyShareLines,
  describeDailyLevel,
  parseDailyLevel,
  startDaily,
  todaysStanding,
} from '../game/daily.js';
import { indent, table } from '../output/text.js';
import { normalise, parseCommand, wordAfterDaily } from './commands.js';
import { type Dialogue, QUIT } from './dialogue.js';

const numbered = (rows: string[][]): string[] => indent(table(rows.map((row, at) => [`${at + 1}`, ...row])));

/** Reads a level's number or name, or a size. An empty answer keeps the board of the settings. */
function readBoard(answer: string, { settings, t }: TerminalContext): Board | null {
  if (answer === '') return settings.value.board;
  const isNamed = (level: Level, at: number) => [`${at + 1}`, normalise(t.levels[level])].includes(answer);
  try {
    return parseBoard(LEVEL_NAMES.find(isNamed) ?? answer);
  } catch (error) {
    if (error instanceof DemineError) return null;
    throw error;
  }
}

/** Asks whether to play or exit, and then for the board. */
export async function askOpeningMenu(dialogue: Dialogue): Promise<void> {
  const { settings, t } = dialogue.context;
  await dialogue.print('Demine', ...numbered([[t.play], [t.exit]]));
  for (;;) {
    const answer = normalise(await dialogue.ask(t.choose));
    if (answer === '2') throw QUIT;
    if (answer === '1' || answer === '' || parseCommand(answer) === 'play') break;
    await dialogue.print(t.chooseFrom(2));
  }
  const levels = LEVEL_NAMES.map((level) => [t.levels[level], t.boardSize(LEVELS[level])]);
  await dialogue.print(...numbered(levels), t.dailyOffer);
  for (;;) {
    const answer = normalise(await dialogue.ask(t.chooseLevel(t.boardName(settings.value.board))));
    if (parseCommand(answer) === 'daily') {
      if (await askDailyBoard(dialogue, answer)) return;
      continue;
    }
    const board = readBoard(answer, dialogue.context);
    const refusal = board ? tooDenseMessage(board, settings.value.rules, t) : t.badBoard(LEVEL_NAMES.length);
    if (refusal) await dialogue.print(refusal);
    else if (board) return settings.override({ board });
  }
}

/**
 * Starts the board that a line such as `daily expert` names. Otherwise it lists today's boards with the results to
 * share, and asks. Resolves to whether a board was chosen.
 */
export async function askDailyBoard(dialogue: Dialogue, line: string): Promise<boolean> {
  const { context } = dialogue;
  const { t } = context;
  let level = parseDailyLevel(wordAfterDaily(line));
  if (!level) {
    const standing = await todaysStanding(context);
    const rows = DAILY_LEVELS.map((one) => describeDailyLevel(one, standing, t));
    await dialogue.print(dailyMenuTitle(standing, t), ...numbered(rows), ...(await dailyShareLines(context)));
  }
  while (!level) {
    const answer = normalise(await dialogue.ask(t.chooseDaily));
    if (answer === '') return false;
    level = DAILY_LEVELS[Number(answer) - 1] ?? parseDailyLevel(answer);
    if (!level) await dialogue.print(t.chooseFrom(DAILY_LEVELS.length));
  }
  await startDaily(context, level);
  context.controller.unpause();
  return true;
}

/** Resolves to whether another game was resumed. */
export async function askSavedGame(dialogue: Dialogue): Promise<boolean> {
  const { controller, t } = dialogue.context;
  const games = await controller.otherGames();
  const rows = numbered(games.map((game) => describeSavedGame(game, t)));
  await dialogue.print(...(games.length > 0 ? rows : [t.noSavedGames]));
  while (games.length > 0) {
    const answer = normalise(await dialogue.ask(t.chooseSaved));
    if (answer === '') break;
    const chosen = games[Number(answer) - 1];
    if (chosen) {
      // Another terminal may have finished or taken the game since it was listed.
      if (!(await controller.resumeGame(chosen.recording.id))) return askSavedGame(dialogue);
      controller.unpause();
      return true;
    }
    await dialogue.print(t.chooseFrom(games.length));
  }
  return false;
}
