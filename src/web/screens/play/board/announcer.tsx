/** A live region that tells a screen reader of each new game, of what each move did, and of how the game ended. */
import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { describeMove } from '../../../../i18n/sentences/board.js';
import type { PlayedGame } from '../../../../play/game/controller.js';
import type { Session } from '../../../../play/game/session.js';
import { watch } from '../../../../play/signals.js';
import type { EventEffect } from '../../../../replay/playback.js';
import { useApp } from '../../../app/context.js';
import { useAbortableEffect } from '../../../components/hooks.js';
import { afterFrame } from '../../../platform/after-frame.js';

const announcement = signal('');

/** The same words twice in a row would not be read out again, so a repeat gets a space added. */
export function announce(words: string): void {
  afterFrame(() => (announcement.value = words === announcement.peek() ? `${words}\u00a0` : words));
}

export function Announcer({ played }: { played: PlayedGame }): JSX.Element {
  const { messages } = useApp();
  const announceGame = ({ game }: Session): void => {
    const t = messages.peek();
    if (!game.over) announce(`${game.status === 'ready' ? t.newGame : t.resume}: ${t.boardSize(game.board)}`);
  };
  const announceMove = (effect: EventEffect): void => {
    // The panel tells of a mine that was hit, and of the end of the game.
    if (effect.move && !effect.minesHit && !played.session.game.over)
      announce(describeMove(played.session.game, effect, messages.peek()));
  };
  useAbortableEffect((unmounted) => {
    const stops = [
      watch(() => played.session, announceGame),
      played.onInput(announceMove),
      () => (announcement.value = ''),
    ];
    for (const stop of stops) unmounted.addEventListener('abort', stop);
  }, []);
  return (
    <p class="visually-hidden" role="status">
      {announcement}
    </p>
  );
}
