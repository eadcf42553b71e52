/** Plays a contest's boards in the typed game, one after another. */
import { rowAndColumn } from '../../../engine/board.js';
import type { ContestView } from '../../game/contest.js';
import { isInteractive } from '../../output/display.js';
import { boardHeading } from '../board.js';
import {
  type Command,
  excerptOf,
  normalise,
  parseCommand,
  parseMoves,
  type TypedMoves,
} from '../commands.js';
import { type Dialogue, QUIT } from '../dialogue.js';
import { cellsOfLine, playCells } from '../moves.js';
import { answerAnyTime, printResultNews } from './news.js';
import { askBefore, waitOrQuit, waitUntil } from './waiting.js';

const REFUSED_COMMANDS: readonly (Command | undefined)[] = ['hint', 'why', 'odds', 'bot', 'step', 'undo'];

function startTip({ race, context }: ContestView): string {
  const { safeStart, game } = race.session;
  const { row, column } = rowAndColumn(safeStart ?? 0, game.board.width);
  return context.words.typedStartTip(row, column);
}

/** Waits first for the game to be saved, so that no move is shown that a crash could lose. */
async function printBoard(dialogue: Dialogue, view: ContestView): Promise<void> {
  const { race, contest, context } = view;
  const { settled, t, words } = context;
  await settled();
  const { session, stage } = race;
  if (stage === 'elsewhere' || stage === 'fetching') return;
  await dialogue.print('', boardHeading(words.boardOf(race.board, contest.boards), session, t));
  await dialogue.printGrid({ size: session.game.board, look: (cell) => session.look(cell), marks: [] });
  await dialogue.print([view.countdown, view.place, view.penalties].filter(Boolean).join('   '));
  if (stage === 'ready') await dialogue.print(...[view.problem, startTip(view)].filter(Boolean));
  else if (stage === 'playing' && view.isOffline) await dialogue.print(words.offline);
}

/** Lines that were typed ahead wait for the board. Once the server has failed to send it, the player can leave. */
async function awaitBoard(dialogue: Dialogue, view: ContestView): Promise<void> {
  const { race } = view;
  const isSettled = (): boolean => race.stage !== 'fetching' || view.phase !== 'boards';
  await waitUntil(dialogue, () => isSettled() || race.error !== undefined);
  if (isSettled()) return;
  await dialogue.print(view.problem);
  await waitOrQuit(dialogue, isSettled);
}

/** A mine stops the line, as the rest of it may rest on the same mistake. */
async function playMoves(dialogue: Dialogue, view: ContestView, moves: TypedMoves): Promise<void> {
  const { race, context } = view;
  const line = await cellsOfLine(dialogue, moves, race.session.game.board);
  if (!line) return;
  if (race.stage === 'ready' && (line.kind !== 'open' || line.cells[0] !== race.session.safeStart))
    return dialogue.print(startTip(view));
  const { hits } = race.penalties;
  const { hasMoved, notes } = await playCells(race, line, context.t, async () => {
    await awaitBoard(dialogue, view);
    await context.settled();
    if (race.stage !== 'playing' || view.phase !== 'boards') return 'dropped';
    return race.penalties.hits > hits ? 'interrupted' : 'played';
  });
  if (hasMoved) await printBoard(dialogue, view);
  await dialogue.print(...notes);
}

async function giveUp(dialogue: Dialogue, view: ContestView): Promise<void> {
  const { race, context } = view;
  if (race.stage === 'ready') return dialogue.print(context.t.notBegun);
  const isTooLate = (): boolean => view.phase !== 'boards' || race.stage !== 'playing';
  const answer = await askBefore(dialogue, isTooLate, context.words.askGiveUp);
  if (answer === undefined) return;
  if (parseCommand(answer) === 'yes') race.input({ kind: 'give-up' });
  await printBoard(dialogue, view);
}

async function runLine(dialogue: Dialogue, view: ContestView, line: string): Promise<void> {
  const { race, context } = view;
  const { t, words } = context;
  const { safeStart } = race.session;
  const moves = parseMoves(line);
  const command = parseCommand(line);
  if (moves) await playMoves(dialogue, view, moves);
  else if (command === 'play' && safeStart !== null) {
    race.input({ kind: 'open', cell: safeStart });
    await awaitBoard(dialogue, view);
    await printBoard(dialogue, view);
  } else if (command === 'show' || command === 'play') await printBoard(dialogue, view);
  else if (command === 'giveUp') await giveUp(dialogue, view);
  else if (REFUSED_COMMANDS.includes(command)) await dialogue.print(words.noHelp);
  else if (normalise(line) !== '' && !(await answerAnyTime(dialogue, view, line)))
    await dialogue.print(t.notAMove(excerptOf(line)));
}

async function askToContinueHere(dialogue: Dialogue, view: ContestView): Promise<void> {
  const { words } = view.context;
  await dialogue.print(words.elsewhere);
  for (;;) {
    const answer = await askBefore(dialogue, () => view.phase !== 'boards', words.askContinue);
    if (answer === undefined || parseCommand(answer) === 'yes') return;
    if (parseCommand(answer) === 'no') throw QUIT;
  }
}

/** Plays the board that the race shows, until it has ended or the contest has moved on. */
async function playBoard(dialogue: Dialogue, view: ContestView): Promise<void> {
  const { race } = view;
  const { board } = race;
  const isPlayable = (): boolean =>
    view.phase === 'boards' && race.board === board && (race.stage === 'ready' || race.stage === 'playing');
  await printBoard(dialogue, view);
  while (isPlayable()) {
    await printResultNews(dialogue, view);
    const line = await askBefore(dialogue, () => !isPlayable() || view.hasResultNews);
    if (line !== undefined && isPlayable()) await runLine(dialogue, view, line);
  }
  if (race.stage === 'elsewhere') await askToContinueHere(dialogue, view);
  // A board that the close has cut short has no result.
  else if (race.stage === 'ended' && race.result) {
    await dialogue.print(view.ending);
    await waitUntil(dialogue, () => race.result?.kind !== 'sending');
    await printResultNews(dialogue, view);
    // The next board would scroll the result away before anyone could read it.
    if (isInteractive() && view.phase === 'boards')
      await askBefore(dialogue, () => view.phase !== 'boards', view.context.words.askNext);
  }
}

export async function playBoards(dialogue: Dialogue, view: ContestView): Promise<void> {
  await dialogue.print(view.context.words.typedTip);
  while (view.phase === 'boards') {
    view.race.next();
    await awaitBoard(dialogue, view);
    if (view.phase === 'boards') await playBoard(dialogue, view);
  }
}
