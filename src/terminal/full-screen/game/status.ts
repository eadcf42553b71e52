/** What the game screen shows under its board: the caption, and the legend of keys. */
import { isClue } from '../../../engine/cell.js';
import { chance } from '../../../i18n/numbers.js';
import type { Outcome } from '../../../play/game/outcome.js';
import type { TerminalContext } from '../../game/context.js';
import { describeCell, describeHallStatus, describeOutcome, gameTitle } from '../../game/phrases.js';
import { STYLES, widthOf } from '../../output/text.js';
import { type Caption, captionLines, pagedCaption, pageLines } from '../board/caption.js';
import { explainOdds } from '../board/odds.js';
import type { BoardLayers } from '../board/tiles.js';
import { type KeyLegend, pagingLegend } from '../keys.js';
import type { Frame, StyledLine } from '../tty/frame.js';

/**
 * A win's headline has as many of its figures as fit, the time first. After a loss they are details, so that the
 * coach's reason comes straight after the headline.
 */
function outcomeLines(
  outcome: Outcome,
  frame: Frame,
  { display, t }: TerminalContext,
  offersReview: boolean,
): { headline: StyledLine; details: StyledLine[] } {
  const { result, figures, remarks } = describeOutcome(outcome, t);
  const won = outcome.summary.result === 'won';
  const [key, meaning] = t.legends.openReview;
  const offer: StyledLine = offersReview
    ? [
        [`   ${key} `, STYLES.bold],
        [meaning, STYLES.faint],
      ]
    : [];
  const taken = won ? widthOf(`${result}  ${offer.map(([text]) => text).join('')}`) : 0;
  while (figures.length > 0 && taken + widthOf(figures.join('  ')) >= frame.width - 1) figures.pop();
  const colour = won ? STYLES.boldGreen : STYLES.boldRed;
  const lead = [result, display.colours ? colour : STYLES.bold] as const;
  const details: StyledLine[] = remarks ? [[[remarks, won ? '' : STYLES.faint]]] : [];
  return won
    ? { headline: [lead, [`  ${figures.join('  ')}`], ...offer], details }
    : { headline: [lead, ...offer], details: [[[figures.join('  '), STYLES.faint]], ...details] };
}

/** The game's title, and the cursor's cell, with its chance of a mine while the odds are on. */
function cursorLine({ odds, cursor = 0 }: BoardLayers, { controller, t }: TerminalContext): StyledLine {
  const { session } = controller;
  const place = describeCell(session.game.board, cursor, t);
  const risk = odds && !isClue(session.look(cursor)) && chance(odds.risks[cursor]);
  const title = `${gameTitle(session, t)}   `;
  return risk ? [[title, STYLES.faint], [t.labelled(place, risk)]] : [[title + place, STYLES.faint]];
}

/** The coach's advice if there is any, or else the result of a finished game or the state of a running one. */
export function gameCaption(
  layers: BoardLayers,
  frame: Frame,
  context: TerminalContext,
  { offersReview }: { offersReview: boolean },
): Caption {
  const { controller, coach, t } = context;
  const { outcome, session } = controller;
  const { advice } = coach;
  const status = describeHallStatus(context);
  const submission = status ? captionLines(status, frame, outcome ? '' : STYLES.faint) : [];
  const odds = coach.showsOdds ? captionLines(explainOdds(layers.odds, context), frame, STYLES.faint) : [];
  const pages = advice?.pages.map((page) => pageLines(page, layers, frame, context)) ?? [];
  const thinking: StyledLine[] = coach.thinking ? [[[t.coach.thinking]]] : [];
  if (outcome) {
    const { headline, details } = outcomeLines(outcome, frame, context, offersReview);
    if (!advice) return { lines: [headline, ...thinking, ...details, ...submission], reserved: 0 };
    const { lines, reserved } = pagedCaption(pages.with(0, [headline, ...pages[0], ...odds]), advice.at);
    return { lines: advice.at === 0 ? [...lines, ...details, ...submission] : lines, reserved };
  }
  if (advice) return pagedCaption(pages, advice.at);
  const lines = [cursorLine(layers, context), ...odds, ...submission, ...thinking];
  if (!coach.thinking && coach.bot !== 'off') lines.push([[t.coach.bot[coach.bot]]]);
  if (session.state.unranked.length > 0) lines.push([[t.unranked(session.state.unranked), STYLES.faint]]);
  return { lines, reserved: 1 + odds.length };
}

export function gameLegend({ controller, coach, t }: TerminalContext): KeyLegend {
  const { legends } = t;
  const { game } = controller.session;
  const { advice, bot } = coach;
  if (controller.dealing !== null) return controller.dealing === 'failed' ? legends.failed : legends.dealing;
  if (controller.hidden) return legends.paused;
  if (bot !== 'off') return legends.bot[bot];
  if (advice && (advice.topic === 'hint' || advice.at > 0)) {
    const hintKeys = advice.at === advice.pages.length - 1 ? legends.move : legends.hint;
    return [
      ...pagingLegend(advice.at, advice.pages.length, t),
      ...(advice.topic === 'hint' ? hintKeys : legends.proof),
    ];
  }
  if (game.status === 'won')
    return controller.outcome?.standing?.place ? legends.won.toSpliced(1, 0, legends.rename) : legends.won;
  const odds = coach.showsOdds ? [legends.hideOdds] : [];
  if (!game.over) {
    // 80 columns have no room for both ways to move, so the arrows give way once there are numbers to jump to.
    const playing = game.status === 'ready' ? legends.playing : legends.playing.with(0, legends.jump);
    return playing.toSpliced(4, 0, ...odds, ...(controller.canUndo ? [legends.undo] : []));
  }
  const why = advice && advice.pages.length > 1 ? [legends.why] : [];
  return [...why, ...(controller.canUndo ? [legends.retryFromHere] : []), ...legends.lost];
}
