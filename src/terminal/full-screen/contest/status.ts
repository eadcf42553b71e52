/** What a contest shows under its board: the caption, and the legend of keys. */
import { describeResult } from '../../../i18n/sentences/contests.js';
import type { ContestView } from '../../game/contest.js';
import { describeCell } from '../../game/phrases.js';
import { printedWidth, STYLES } from '../../output/text.js';
import { type Caption, captionLines } from '../board/caption.js';
import type { KeyLegend } from '../keys.js';
import type { Frame, StyledLine } from '../tty/frame.js';

const GAP = '   ';

/** A screen that is lower than this gives one line to the figures, and the rest to the board. */
const ROOMY_HEIGHT = 12;

/** Puts as many whole phrases on each line as fit. */
function packPhrases(phrases: StyledLine, { width }: Frame): StyledLine[] {
  const lines: StyledLine[] = [];
  for (const phrase of phrases.filter(([text]) => text)) {
    const longer: StyledLine = [...(lines.at(-1) ?? []), [GAP], phrase];
    if (lines.length > 0 && printedWidth(longer.map(([text]) => text).join('')) < width - 1)
      lines[lines.length - 1] = longer;
    else lines.push([phrase]);
  }
  return lines;
}

/** What the player is waiting for, or is to do next. Empty during ordinary play. */
function describeStage(view: ContestView): string {
  const { race, context } = view;
  const { t, words } = context;
  if (race.stage === 'ready') return view.problem || words.startTip;
  if (race.stage === 'fetching') return view.problem || words.fetching;
  if (race.stage === 'elsewhere') return words.elsewhere;
  if (race.stage === 'ended') return describeResult(race, t, words);
  return view.isOffline ? words.offline : view.problem;
}

/** A `message` takes the place of what the stage has to say. */
export function contestCaption(
  view: ContestView,
  frame: Frame,
  { message, cursor }: { message: string; cursor: number },
): Caption {
  const { race, contest, context } = view;
  const { display, t, words } = context;
  const { game } = race.session;
  const colourOrBold = (style: string): string => (display.colours ? style : STYLES.bold);
  const ending = race.stage === 'ended' ? view.ending : '';
  const figures = packPhrases(
    [
      [ending, colourOrBold(game.status === 'won' ? STYLES.boldGreen : STYLES.boldRed)],
      [words.boardOf(race.board, contest.boards)],
      [view.countdown],
      [view.place],
      [ending ? '' : view.penalties, colourOrBold(STYLES.boldRed)],
    ],
    frame,
  ).slice(0, frame.height < ROOMY_HEIGHT ? 1 : undefined);
  const text = message || describeStage(view);
  const notice = text ? captionLines(text, frame, STYLES.bold) : [];
  const earlier = view.results.filter(({ board, kind }) => board !== race.board && kind !== 'accepted');
  const details = [
    ...earlier.flatMap(({ line }) => captionLines(line, frame)),
    ...(race.stage === 'playing'
      ? captionLines(describeCell(game.board, cursor, t), frame, STYLES.faint)
      : []),
  ];
  return {
    lines: [...figures, ...notice, ...details],
    reserved: figures.length + Math.max(1, notice.length),
  };
}

/** The keys of the stage. Those for help and for leaving follow them. */
export function boardLegend({ race, context }: ContestView): KeyLegend {
  const { keys } = context.words;
  const { legends } = context.t;
  if (race.stage === 'ready') return [keys.begin, keys.standings];
  if (race.stage === 'fetching') return [keys.standings];
  if (race.stage === 'playing') return [...legends.moves, keys.giveUp, keys.standings];
  if (race.nextBoard === null) return [keys.finish];
  return [race.nextBoard === race.board ? keys.continueHere : keys.next, keys.standings];
}
