/** Keeps what the coach is showing through a reload of the tab: a hint or a verdict at its page, and the odds. */
import { effect } from '@preact/signals';
import * as v from 'valibot';
import { isClue } from '../../../../engine/cell.js';
import type { Advice, Coach } from '../../../../play/coaching/coach.js';
import type { GameController } from '../../../../play/game/controller.js';
import type { Session } from '../../../../play/game/session.js';
import { tabSignal } from '../../../platform/tab-state.js';

const Stored = v.object({
  game: v.string(),
  showsOdds: v.boolean(),
  /** The advice is trusted only if this still matches. */
  stamp: v.string(),
  advice: v.custom<Advice | null>((advice) => typeof advice === 'object'),
});

const memory = tabSignal('coach', v.nullable(Stored), null);

/** Differs for another position of the game, and for another build, whose pages may have another form. */
function stampOf({ game }: Session): string {
  return [import.meta.url, game.status, game.looks.filter(isClue).length].join(' ');
}

export function remembersCoachIn({ recording }: Session): boolean {
  return memory.peek()?.game === recording.id;
}

/** Gives a new coach what the tab remembers of the current game, and from then on remembers what it shows. */
export function rememberCoach(coach: Coach, controller: GameController): void {
  const stored = memory.peek();
  if (stored && remembersCoachIn(controller.session)) {
    const advice = stored.stamp === stampOf(controller.session) ? stored.advice : null;
    coach.restore({ advice, showsOdds: stored.showsOdds });
  }
  effect(() => {
    const { session } = controller;
    const { advice, showsOdds } = coach.snapshot;
    const stamp = advice ? stampOf(session) : '';
    memory.value = advice || showsOdds ? { game: session.recording.id, showsOdds, stamp, advice } : null;
  });
}
