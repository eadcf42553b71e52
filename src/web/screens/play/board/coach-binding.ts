/** Binds the game's board to the coach: its marks and odds are drawn, and the board follows its hints and its bot. */
import { effect, untracked } from '@preact/signals';
import type { BoardView } from '../../../../board/board.js';
import type { Coach } from '../../../../play/coaching/coach.js';
import { useApp } from '../../../app/context.js';
import { addCoachOverlay } from '../../../components/board/coach-overlay.js';
import { useAbortableEffect } from '../../../components/hooks.js';

/** Renders nothing. It is a component so that it can be loaded lazily. */
export function CoachBinding({ coach, board }: { coach: Coach; board: BoardView }): null {
  const app = useApp();
  useAbortableEffect((signal) => {
    const overlay = addCoachOverlay(app, board);
    const show = (): void => {
      const { revealed, rewound, playback } = app.controller.session;
      const { advice, page, chances, bot } = coach;
      const showsSolution = revealed && !rewound;
      // The last page of a hint names the move to make, and the cursor goes there.
      const namesMove = advice?.topic === 'hint' && !advice.begun && advice.at === advice.pages.length - 1;
      untracked(() => {
        overlay.show(showsSolution ? {} : { marks: page?.marks, risks: chances?.risks });
        if (namesMove && page?.marks[0]) board.moveCursor(page.marks[0].cells[0]);
        if (bot !== 'off' && playback.lastMove && !advice) board.reveal([playback.lastMove.cell]);
      });
    };
    const stopListening = app.controller.onInput(({ changed }) => changed.length > 0 && show());
    for (const stop of [effect(show), stopListening]) signal.addEventListener('abort', stop);
  }, []);
  return null;
}
