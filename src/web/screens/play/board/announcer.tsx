/** The board in words, for a screen reader. */
import { isClue } from '../../../../engine/cell.js';
import { figuresOf, remarksOn } from '../../../../i18n/phrases.js';
import type { WebMessages } from '../../../../i18n/web.js';
import type { Outcome } from '../../../../play/game/outcome.js';
import type { Session } from '../../../../play/game/session.js';
import type { EventEffect } from '../../../../replay/playback.js';
import { describeLook } from '../../../components/mount-board.js';

export function describeMove({ game }: Session, { move, changed }: EventEffect, t: WebMessages): string {
  if (changed.length === 0) return t.unchanged;
  const state = describeLook(game.looks[changed[0]], t);
  const marked = move?.kind === 'mark' && !isClue(game.looks[changed[0]]);
  return marked ? t.marked(state, game.minesLeft) : t.opened(changed.length, state);
}

export function describeOutcome(outcome: Outcome, t: WebMessages): string {
  const [time] = figuresOf(outcome.summary, t);
  return [t.results[outcome.summary.result], time.join(' '), ...remarksOn(outcome, t)].join(' · ');
}
