/** Plays a line of the typed game that names one cell or several. */
import { isWithin, type Size } from '../../engine/board.js';
import type { MoveKind } from '../../engine/game.js';
import type { TerminalMessages } from '../../i18n/catalogues/terminal.js';
import type { PlayedGame } from '../../play/game/controller.js';
import { describeCell, describeObstacle } from '../game/phrases.js';
import { awaitDeal, printBoard } from './board.js';
import { excerptOf, type TypedMoves } from './commands.js';
import type { Dialogue } from './dialogue.js';

interface LineOfMoves {
  readonly kind: MoveKind;
  readonly cells: readonly number[];
}

/** What becomes of the rest of a line after a move. The player is told if it is `interrupted`, but not if it is `dropped`. */
export type RestOfLine = 'played' | 'interrupted' | 'dropped';

/**
 * The cells that a line names, or null after saying what is wrong with it. The whole line is checked first, because
 * after one slip its other numbers may not mean what was intended.
 */
export async function cellsOfLine(
  dialogue: Dialogue,
  moves: TypedMoves,
  { width, height }: Size,
): Promise<LineOfMoves | null> {
  const { t } = dialogue.context;
  const refuse = (cause: string): Promise<null> =>
    dialogue.printWrapped(cause + t.coach.sentenceGap + t.nothingPlayed).then(() => null);
  if ('notANumber' in moves) return refuse(t.notANumber(excerptOf(moves.notANumber)));
  if ('oddCount' in moves) return refuse(t.oddCount(moves.oddCount));
  if ('tooLong' in moves) return refuse(t.lineTooLong);

  const { kind, places } = moves;
  const outside = places.find(({ row, column }) => !isWithin(row, 1, height) || !isWithin(column, 1, width));
  if (outside && places.length === 1) return dialogue.print(t.outOfRange(height, width)).then(() => null);
  if (outside) return refuse(t.outOfRange(height, width, t.cellName(outside.row, outside.column)));
  // A cell that is named twice is played once, or its flag would come straight off again.
  const cells = new Set(places.map(({ row, column }) => (row - 1) * width + column - 1));
  return { kind, cells: [...cells] };
}

/** Plays a line of the ordinary game. It prints the board once, and under it what was left out. */
export async function playLine(dialogue: Dialogue, moves: TypedMoves): Promise<void> {
  const { controller, coach, t } = dialogue.context;
  const line = await cellsOfLine(dialogue, moves, controller.session.game.board);
  if (!line) return;
  const { hasMoved, notes } = await playCells(controller, line, t, async () => {
    await awaitDeal(dialogue);
    await coach.settled();
    if (coach.interrupts) return 'interrupted';
    const dealWasDeclined = line.kind === 'open' && controller.session.game.status === 'ready';
    return dealWasDeclined || controller.takenOver ? 'dropped' : 'played';
  });
  if (hasMoved) await printBoard(dialogue);
  await dialogue.print(...notes);
}

/** `notes` says what was left out. A move that is refused is not recorded, so it costs no click. */
export async function playCells(
  played: PlayedGame,
  { kind, cells }: LineOfMoves,
  t: TerminalMessages,
  afterMove: () => Promise<RestOfLine>,
): Promise<{ hasMoved: boolean; notes: string[] }> {
  const wasPossible = cells.map((cell) => !played.session.game.obstacle(kind, cell));
  const notes: string[] = [];
  let hasMoved = false;
  for (const [at, cell] of cells.entries()) {
    const obstacle = describeObstacle(played.session, { kind, cell }, t);
    if (obstacle) {
      // It is no mistake if an earlier move of the line has already opened what this one would.
      if (kind === 'mark' || !wasPossible[at]) notes.push(obstacle);
      continue;
    }
    played.input({ kind, cell });
    hasMoved = true;
    const rest = await afterMove();
    const { game } = played.session;
    const left = cells.length - at - 1;
    if (game.over && left > 0) notes.push(t.endedEarly(describeCell(game.board, cell, t), left));
    else if (rest === 'interrupted' && left > 0) notes.push(t.restNotPlayed(left));
    if (game.over || rest !== 'played') break;
  }
  return { hasMoved, notes };
}
