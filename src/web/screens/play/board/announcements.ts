/** The board in words, for a screen reader. */
import { COVERED, isClue } from '../../../../engine/cell.js';
import { figuresOf, remarksOn } from '../../../../i18n/phrases.js';
import type { WebMessages } from '../../../../i18n/web.js';
import type { Outcome } from '../../../../play/game/controller.js';
import type { Session } from '../../../../play/game/session.js';
import type { EventEffect } from '../../../../replay/playback.js';

/** In the order of the looks, from `COVERED` on. */
const STATES = ['covered', 'flag', 'question', 'exploded', 'mine', 'wrongFlag', 'start', 'seenMine'] as const;

export function describeLook(look: number, t: WebMessages): string {
  return isClue(look) ? t.clue(look) : t.states[STATES[look - COVERED]];
}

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
