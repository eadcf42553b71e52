/** The typed game's review of the game that has just ended: its summary, and then one finding after another. */
import { until } from '../../play/signals.js';
import { GameReview } from '../game/review.js';
import { isInteractive, screenSize } from '../output/display.js';
import { indent, table } from '../output/text.js';
import { printMarkedBoard } from './board.js';
import { type Command, normalise, parseCommand } from './commands.js';
import type { Dialogue } from './dialogue.js';

/** The commands that are about the game. They end the review, and are then carried out. */
const LEAVING: readonly (Command | undefined)[] = [
  'done',
  'yes',
  'no',
  'new',
  'play',
  'retry',
  'undo',
  'saved',
  'daily',
  'name',
  'share',
];

/** The lines that the title and the prompt take around the summary. */
const SUMMARY_FRAME_LINES = 3;

const NOTICEABLE_WAIT_MS = 500;

/** Resolves to the line that ended the review. It is empty if there was nothing to step through. */
export async function runReview(dialogue: Dialogue): Promise<string> {
  const review = new GameReview(dialogue.context);
  const { viewer, t } = review;
  const help = indent(table(t.reviewHelp));
  try {
    const reviewed = until(() => viewer.review !== 'pending');
    if (await awaitCoach(dialogue, reviewed)) await printReview(dialogue, review);
    while (viewer.review === 'pending' || viewer.moves.length > 0) {
      const line = normalise(await dialogue.ask(promptOf(review), help));
      if (LEAVING.includes(parseCommand(line))) return line;
      const work = act(review, line);
      if (!work) await dialogue.print(...(/^\d+$/.test(line) ? [t.chooseFrom(viewer.moves.length)] : help));
      else if (await awaitCoach(dialogue, work)) await printReview(dialogue, review);
    }
    return '';
  } finally {
    review.close();
  }
}

/** Carries out a line, and resolves once the coach has answered. Null for a line that means nothing in a review. */
function act(review: GameReview, line: string): Promise<void> | null {
  const { viewer } = review;
  const command = line === '' ? 'next' : parseCommand(line);
  if (command === 'next' || command === 'continue') return review.stepFinding(1);
  if (command === 'back') return review.stepFinding(-1);
  if (/^\d+$/.test(line) && viewer.moves[Number(line) - 1]) return viewer.select(Number(line) - 1);
  if (command === 'why' || command === 'hint') viewer.turn(1);
  else if (command === 'review') viewer.rewind();
  else if (command !== 'show') return null;
  return Promise.resolve();
}

/**
 * Resolves to whether the coach's work was done. In a terminal, the player can leave without waiting for it. A pipe
 * always waits, so that its output is always the same.
 */
async function awaitCoach(dialogue: Dialogue, work: Promise<void>): Promise<boolean> {
  if (isInteractive()) {
    const notice = setTimeout(() => dialogue.print(dialogue.context.t.reviewWait), NOTICEABLE_WAIT_MS);
    const line = await dialogue.io.lineBefore(work);
    clearTimeout(notice);
    const command = parseCommand(line ?? '');
    if (line === null || command === 'quit' || LEAVING.includes(command)) return false;
  }
  await work;
  return true;
}

function promptOf({ viewer, findings, t }: GameReview): string {
  const { selected } = viewer.frame;
  return t.reviewPrompt(findings.length > 0, Boolean(selected && selected.at < selected.pages.length - 1));
}

async function printReview(dialogue: Dialogue, review: GameReview): Promise<void> {
  const { viewer, board, t } = review;
  const { selected } = viewer.frame;
  if (!selected)
    return dialogue.print('', review.title, ...review.summary(screenSize().rows - SUMMARY_FRAME_LINES));
  const { at, pages } = selected;
  const count = pages.length > 1 ? ` · ${t.review.pageOf(at + 1, pages.length)}` : '';
  await dialogue.print('', review.place + count);
  await printMarkedBoard(dialogue, board);
  if (at === 0) await dialogue.print(review.heading.join('  ').trim());
  await (viewer.page ? dialogue.printPage(viewer.page, board) : dialogue.printWrapped(review.remark));
}
