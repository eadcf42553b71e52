/** Prints the typed game's board, the coach's current page, and the progress of a deal. */

import type { Size } from '../../engine/board.js';
import { regionAround } from '../../engine/region.js';
import type { TerminalMessages } from '../../i18n/catalogues/terminal.js';
import { cannotDealMessage } from '../../i18n/sentences/game-menu.js';
import type { Session } from '../../play/game/session.js';
import { until } from '../../play/signals.js';
import { MAX_RULED_CELLS } from '../board/grid.js';
import { type MarkedBoard, markedCells } from '../board/marks.js';
import { currentBoard } from '../game/context.js';
import { describeHallStatus, gameTitle, startTip } from '../game/phrases.js';
import { screenSize } from '../output/display.js';
import { parseCommand } from './commands.js';
import type { Dialogue } from './dialogue.js';

/** The lines that a grid's frame, a page's sentences and the list of its marks take. */
const PAGE_LINES = 10;

/** How many cells are shown on each side of a move that the coach's marks may say nothing about. */
const MOVE_MARGIN = 2;

export function boardHeading(title: string, { game, time }: Session, t: TerminalMessages): string {
  return [title, t.labelled(t.minesLeft, game.minesLeft), t.labelled(t.figures.time, t.time(time))].join(
    '   ',
  );
}

/** Waits first for the game to be saved, so that no move is shown that a crash could lose. */
export async function printBoard(dialogue: Dialogue): Promise<void> {
  const { controller, coach, settled, t } = dialogue.context;
  await Promise.all([settled(), coach.settled()]);
  const { session } = controller;
  await dialogue.print('', boardHeading(gameTitle(session, t), session, t));
  await dialogue.printGrid(currentBoard(dialogue.context));
  if (session.safeStart !== null) await dialogue.print(startTip(session, t));
  if (!session.game.over) await printAdvice(dialogue);
}

/** Of a board that would scroll its marks away, it prints only the marked region, with the cursor if that fits too. */
export async function printMarkedBoard(dialogue: Dialogue, board: MarkedBoard): Promise<void> {
  const fits = ({ width, height }: Size): boolean =>
    width * height <= MAX_RULED_CELLS && height + PAGE_LINES <= screenSize().rows;
  if (fits(board.size)) return dialogue.printGrid(board);
  const marked = markedCells(board);
  const withCursor =
    board.cursor !== undefined && regionAround([...marked, board.cursor], board.size, MOVE_MARGIN);
  if (withCursor && (fits(withCursor) || marked.length === 0)) await dialogue.printGrid(board, withCursor);
  else if (marked.length > 0) await dialogue.printGrid(board, regionAround(marked, board.size));
}

/** Prints the coach's current page, if there is one, and what to type for the next. */
export async function printAdvice(dialogue: Dialogue): Promise<void> {
  const { coach, t } = dialogue.context;
  const { advice, page } = coach;
  if (!advice || !page) return;
  await dialogue.printPage(page, currentBoard(dialogue.context));
  if (advice.at === advice.pages.length - 1) return;
  const count = t.coach.pageOf(advice.at + 1, advice.pages.length);
  if (advice.topic === 'hint') await dialogue.print(t.moreHint(count));
  else await dialogue.print(advice.at === 0 ? t.askWhy : t.moreWhy(count));
}

/** Waits for the shared hall of fame, if there is one, and says whether the game counts there. */
export async function printSubmission(dialogue: Dialogue): Promise<void> {
  await dialogue.context.account?.games.settled();
  const status = describeHallStatus(dialogue.context);
  if (status) await dialogue.print(status);
}

/** Waits until a first move has its layout. If the search fails, it offers an ordinary board. */
export async function awaitDeal(dialogue: Dialogue): Promise<void> {
  const { controller, warn, t } = dialogue.context;
  if (controller.dealing !== null) await printSubmission(dialogue);
  if (typeof controller.dealing === 'number') warn(t.dealing(controller.session.recording));
  await until(() => typeof controller.dealing !== 'number');
  while (controller.dealing === 'failed') {
    const question = `${cannotDealMessage(controller.session.recording, t)} ${t.askOrdinary}`;
    const command = parseCommand(await dialogue.ask(question));
    if (command === 'yes') controller.dealOrdinary();
    else if (command === 'no') controller.newGame();
  }
}
