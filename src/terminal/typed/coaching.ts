/** The typed game's commands for the coach. Each waits for the coach's answer, so piped output is always the same. */
import { FLAG } from '../../engine/cell.js';
import type { Move } from '../../replay/recording.js';
import { formatOdds } from '../board/grid.js';
import { markedBoard, markedCells } from '../board/marks.js';
import { currentBoard } from '../game/context.js';
import { describeCell } from '../game/phrases.js';
import { isInteractive } from '../output/display.js';
import { awaitDeal, printAdvice, printBoard, printMarkedBoard } from './board.js';
import type { Dialogue } from './dialogue.js';

/** How long each of the bot's moves stays on the screen. */
const BOT_MOVE_MS = 400;

/** Prints the next page of the hint, or after a loss, of the verdict's proof. */
export async function printHint(dialogue: Dialogue): Promise<void> {
  const { coach } = dialogue.context;
  coach.hint();
  await coach.settled();
  const board = currentBoard(dialogue.context);
  if (markedCells(board).length > 0) {
    await dialogue.print('');
    await printMarkedBoard(dialogue, board);
  }
  await printAdvice(dialogue);
}

export async function printOdds(dialogue: Dialogue): Promise<void> {
  const { controller, coach, display, t } = dialogue.context;
  const { game } = controller.session;
  if (game.status === 'ready') return dialogue.print(t.notBegun);
  coach.toggleOdds();
  await coach.settled();
  const { chances } = coach;
  if (coach.showsOdds) coach.toggleOdds();
  if (!chances) return dialogue.print(t.coach.remarks.failed);
  const board = markedBoard(game.board, game.over ? game.looksBefore() : game.looks);
  await dialogue.printStyled(['', ...formatOdds(board, display, chances)]);
  await dialogue.printWrapped(t.oddsLegend(chances.approximate));
}

/** Has the bot take one step, and prints any move that it made. Resolves to false if the bot cannot go on. */
export async function stepBot(dialogue: Dialogue): Promise<boolean> {
  const { controller, coach, t } = dialogue.context;
  const { game } = controller.session;
  const moves: Move[] = [];
  const stopListening = controller.onInput(({ move }) => move && moves.push(move));
  coach.stepBot();
  await coach.settled();
  await awaitDeal(dialogue);
  stopListening();
  for (const { kind, cell } of moves) {
    const marking = game.looks[cell] === FLAG ? 'flag' : 'unflag';
    await dialogue.print(t.botMoves[kind === 'mark' ? marking : 'open'](describeCell(game.board, cell, t)));
  }
  return moves.length > 0 || coach.advice?.topic === 'bot';
}

/** In a terminal, prints the board after every move until a line is entered. A pipe gets only the last board. */
export async function runBot(dialogue: Dialogue): Promise<void> {
  const { controller, t } = dialogue.context;
  while ((await stepBot(dialogue)) && !controller.outcome && !dialogue.io.closed) {
    if (isInteractive()) {
      await printBoard(dialogue);
      await dialogue.print(t.stopBot);
      if (await dialogue.io.getsLineWithin(BOT_MOVE_MS)) return dialogue.print(t.botStopped);
    } else await printAdvice(dialogue);
  }
  await printBoard(dialogue);
}
