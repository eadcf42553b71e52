/** Plays a contest's boards in the typed game, one after another. */
import type { TerminalContest } from '../../game/contest.js';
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

function startTip({ race, context }: TerminalContest): string {
  const { safeStart, game } = race.session;
  const [cell, { width }] = [safeStart ?? 0, game.board];
  return context.words.typedStartTip(Math.floor(cell / width) + 1, (cell % width) + 1);
}

/** Waits first for the game to be saved, so that no move is shown that a crash could lose. */
async function printBoard(dialogue: Dialogue, played: TerminalContest): Promise<void> {
  const { race, contest, context } = played;
  const { settled, t, words } = context;
  await settled();
  const { session, stage } = race;
  if (stage === 'elsewhere' || stage === 'fetching') return;
  await dialogue.print('', boardHeading(words.boardOf(race.board, contest.boards), session, t));
  await dialogue.printGrid({ size: session.game.board, look: (cell) => session.look(cell), marks: [] });
  await dialogue.print([played.countdown, played.place, played.penalties].filter(Boolean).join('   '));
  if (stage === 'ready') await dialogue.print(...[played.fetchProblem, startTip(played)].filter(Boolean));
  else if (stage === 'playing' && played.isOffline) await dialogue.print(words.offline);
}

/** Lines that were typed ahead wait for the board. Once the server has failed to send it, the player can leave. */
async function awaitBoard(dialogue: Dialogue, played: TerminalContest): Promise<void> {
  const { race } = played;
  const isSettled = (): boolean => race.stage !== 'fetching' || played.phase !== 'boards';
  await waitUntil(dialogue, () => isSettled() || race.error !== undefined);
  if (isSettled()) return;
  await dialogue.print(played.fetchProblem);
  await waitOrQuit(dialogue, isSettled);
}

/** A mine stops the line, as the rest of it may rest on the same mistake. */
async function playMoves(dialogue: Dialogue, played: TerminalContest, moves: TypedMoves): Promise<void> {
  const { race, context } = played;
  const line = await cellsOfLine(dialogue, moves, race.session.game.board);
  if (!line) return;
  if (race.stage === 'ready' && (line.kind !== 'open' || line.cells[0] !== race.session.safeStart))
    return dialogue.print(startTip(played));
  const { hits } = race.penalties;
  const { hasMoved, notes } = await playCells(race, line, context.t, async () => {
    await awaitBoard(dialogue, played);
    await context.settled();
    if (race.stage !== 'playing' || played.phase !== 'boards') return 'dropped';
    return race.penalties.hits > hits ? 'interrupted' : 'played';
  });
  if (hasMoved) await printBoard(dialogue, played);
  await dialogue.print(...notes);
}

async function giveUp(dialogue: Dialogue, played: TerminalContest): Promise<void> {
  const { race, context } = played;
  if (race.stage === 'ready') return dialogue.print(context.t.notBegun);
  const isMoot = (): boolean => played.phase !== 'boards' || race.stage !== 'playing';
  const answer = await askBefore(dialogue, isMoot, context.words.askGiveUp);
  if (answer === undefined) return;
  if (parseCommand(answer) === 'yes') race.input({ kind: 'give-up' });
  await printBoard(dialogue, played);
}

async function runLine(dialogue: Dialogue, played: TerminalContest, line: string): Promise<void> {
  const { race, context } = played;
  const { t, words } = context;
  const { safeStart } = race.session;
  const moves = parseMoves(line);
  const command = parseCommand(line);
  if (moves) await playMoves(dialogue, played, moves);
  else if (command === 'play' && safeStart !== null) {
    race.input({ kind: 'open', cell: safeStart });
    await awaitBoard(dialogue, played);
    await printBoard(dialogue, played);
  } else if (command === 'show' || command === 'play') await printBoard(dialogue, played);
  else if (command === 'giveUp') await giveUp(dialogue, played);
  else if (REFUSED_COMMANDS.includes(command)) await dialogue.print(words.noHelp);
  else if (normalise(line) !== '' && !(await answerAnyTime(dialogue, played, line)))
    await dialogue.print(t.notAMove(excerptOf(line)));
}

async function askToContinueHere(dialogue: Dialogue, played: TerminalContest): Promise<void> {
  const { words } = played.context;
  await dialogue.print(words.elsewhere);
  for (;;) {
    const answer = await askBefore(dialogue, () => played.phase !== 'boards', words.askContinue);
    if (answer === undefined || parseCommand(answer) === 'yes') return;
    if (parseCommand(answer) === 'no') throw QUIT;
  }
}

/** Plays the board that the race shows, until it has ended or the contest has moved on. */
async function playBoard(dialogue: Dialogue, played: TerminalContest): Promise<void> {
  const { race } = played;
  const { board } = race;
  const isPlayable = (): boolean =>
    played.phase === 'boards' && race.board === board && (race.stage === 'ready' || race.stage === 'playing');
  await printBoard(dialogue, played);
  while (isPlayable()) {
    await printResultNews(dialogue, played);
    const line = await askBefore(dialogue, () => !isPlayable() || played.hasResultNews);
    if (line !== undefined && isPlayable()) await runLine(dialogue, played, line);
  }
  if (race.stage === 'elsewhere') await askToContinueHere(dialogue, played);
  // A board that the close has cut short has no result.
  else if (race.stage === 'ended' && race.result) {
    await dialogue.print(played.ending);
    await waitUntil(dialogue, () => race.result?.kind !== 'sending');
    await printResultNews(dialogue, played);
    // The next board would scroll the result away before anyone could read it.
    if (isInteractive() && played.phase === 'boards')
      await askBefore(dialogue, () => played.phase !== 'boards', played.context.words.askNext);
  }
}

export async function playBoards(dialogue: Dialogue, played: TerminalContest): Promise<void> {
  await dialogue.print(played.context.words.typedTip);
  while (played.phase === 'boards') {
    played.race.next();
    await awaitBoard(dialogue, played);
    if (played.phase === 'boards') await playBoard(dialogue, played);
  }
}
