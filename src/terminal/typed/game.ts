/** The typed game: a loop of questions and answers, for pipes, screen readers and the plainest terminals. */
import { describeHallNotice } from '../../i18n/sentences/shared-hall.js';
import type { TerminalContext } from '../game/context.js';
import { dailyShareLines, renewStaleDaily } from '../game/daily.js';
import { describeOutcome } from '../game/phrases.js';
import { suspend } from '../process-signals.js';
import { awaitDeal, printAdvice, printBoard, printSubmission } from './board.js';
import { printHint, printOdds, runBot, stepBot } from './coaching.js';
import { excerptOf, normalise, parseCommand, parseMoves } from './commands.js';
import { Dialogue, QUIT } from './dialogue.js';
import { askDailyBoard, askOpeningMenu, askSavedGame } from './menus.js';
import { playLine } from './moves.js';
import { askName, askNewName } from './names.js';

/** `start` says how the game was chosen: it is still to be chosen in the menu, is a new one, or was resumed. */
export async function playTyped(context: TerminalContext, start: 'menu' | 'new' | 'resumed'): Promise<void> {
  const { controller, account, t } = context;
  const dialogue = new Dialogue(context);
  const onSuspend = (): Promise<void> =>
    suspend(context, process.pid, onSuspend).then(() => controller.unpause());
  process.on('SIGTSTP', onSuspend);
  const stopListening = account?.onNotice((notice) => dialogue.print(describeHallNotice(notice, t)));
  await dialogue.run(async () => {
    if (start === 'menu') await askOpeningMenu(dialogue);
    controller.unpause();
    await dialogue.print(...(start === 'resumed' ? [t.resumed] : []), t.typedTip);
    for (;;) {
      await playToEnd(dialogue);
      await askName(dialogue);
      await askPlayAgain(dialogue);
    }
  });
  stopListening?.();
}

async function playToEnd(dialogue: Dialogue): Promise<void> {
  const { controller, t } = dialogue.context;
  await printBoard(dialogue);
  while (!controller.outcome) {
    const line = await dialogue.ask('');
    // A move that was meant for the earlier day's board could hit a mine on today's.
    if (await renewStaleDaily(dialogue.context)) {
      await dialogue.print(t.newDay);
      await printBoard(dialogue);
    } else await runLine(dialogue, line);
    if (controller.takenOver) {
      await dialogue.print(t.takenOver);
      controller.newGame();
      await printBoard(dialogue);
    }
  }
  const { result, figures, remarks } = describeOutcome(controller.outcome, t);
  const { daily } = controller.outcome;
  const toShare = daily ? await dailyShareLines(dialogue.context, { day: daily.day }) : [];
  const details = [figures.join('  '), remarks, ...toShare];
  // A loss leads with the coach's reason. A win has none, and so leads with the time.
  await dialogue.print(result);
  await printAdvice(dialogue);
  await dialogue.print(...details.filter(Boolean));
  await printSubmission(dialogue);
}

/** Carries out a line that was typed during a game. A command that changes the game is followed by the board. */
async function runLine(dialogue: Dialogue, line: string): Promise<void> {
  const { controller, coach, t } = dialogue.context;
  const moves = parseMoves(line);
  if (moves) return playLine(dialogue, moves);
  const command = parseCommand(line);
  if (command === 'hint') return printHint(dialogue);
  if (command === 'odds') return printOdds(dialogue);
  if (command === 'bot') return runBot(dialogue);
  if (command === 'share') return printLinks(dialogue);
  if (command === 'review') return dialogue.print(t.reviewNeedsEnd);
  if (command === 'name') return askNewName(dialogue);
  // `why` only goes on with a hint. Starting one would cost the game its ranking, which the player did not ask for.
  if (command === 'why')
    return coach.advice?.topic === 'hint' ? printHint(dialogue) : dialogue.print(t.whyNeedsLoss);
  if (command === 'undo' && !controller.canUndo) return dialogue.print(t.noUndo);
  if ((command === 'retry' || command === 'giveUp') && controller.session.game.status === 'ready')
    return dialogue.print(t.notBegun);
  if (normalise(line) === '' || (command === 'saved' && !(await askSavedGame(dialogue)))) return;
  if (command === 'daily' && !(await askDailyBoard(dialogue, line))) return;

  if (command === 'new') controller.newGame();
  else if (command === 'undo') controller.undo();
  else if (command === 'retry') controller.retry();
  else if (command === 'giveUp') controller.input({ kind: 'give-up' });
  else if (command === 'step') await stepBot(dialogue);
  else if (command !== 'show' && command !== 'saved' && command !== 'daily')
    return dialogue.print(t.notAMove(excerptOf(line)));
  await awaitDeal(dialogue);
  await printBoard(dialogue);
}

async function printLinks(dialogue: Dialogue): Promise<void> {
  const { shareGame } = await import('../game/share.js');
  await dialogue.print(...(await shareGame(dialogue.context)));
}

/** Answers commands about the finished game, until one of them starts another. */
async function askPlayAgain(dialogue: Dialogue): Promise<void> {
  const { controller, coach, t } = dialogue.context;
  for (;;) {
    const { session, canUndo } = controller;
    let line = await dialogue.ask(t.playAgain(session.game.status === 'lost', canUndo));
    if (parseCommand(line) === 'review') line = await (await import('./review.js')).runReview(dialogue);
    const command = parseCommand(line);
    if (command === 'no') throw QUIT;
    if (command === 'yes' || command === 'new' || command === 'play') return controller.newGame();
    if (command === 'retry') return controller.retry();
    if (command === 'undo' && controller.canUndo) return controller.undo();
    if (command === 'saved' && (await askSavedGame(dialogue))) return;
    if (command === 'daily' && (await askDailyBoard(dialogue, line))) return;

    if (command === 'undo') await dialogue.print(t.noUndo);
    else if (command === 'name') await askNewName(dialogue);
    else if (command === 'share') await printLinks(dialogue);
    else if (command === 'done') await printBoard(dialogue);
    else if (command === 'why' || command === 'hint' || command === 'odds') {
      if (session.game.exploded.length === 0) await dialogue.print(t.nothingToExplain);
      else await (command === 'odds' ? printOdds(dialogue) : printHint(dialogue));
    } else if (command === 'show') {
      coach.dismiss();
      if (!session.revealed) session.toggleReveal();
      await printBoard(dialogue);
    }
  }
}
