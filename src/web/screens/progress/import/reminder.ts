/** Tells a player who has left Progress that the import needs them, or has ended. */
import { effect, untracked } from '@preact/signals';
import type { App } from '../../../app/context.js';
import { messagesOf } from '../../../app/messages.js';
import { PLAY } from '../../../app/router.js';
import { outcome, running } from './transfer.js';

/** The notice waits for the end of a running game, and goes when the player comes to Progress. */
export function remindElsewhere(app: App, message: 'needsAnswer' | 'hasEnded'): void {
  const { router, controller, notice } = app;
  let shown: string | null = null;
  effect(function () {
    const address = router.current?.address;
    const isTrue = message === 'needsAnswer' ? running.value?.step === 'choosing' : outcome.value !== null;
    if (!isTrue || address === '#/progress') {
      if (notice.peek() === shown) notice.value = null;
      this.dispose();
    } else if (!shown && !(address === PLAY && controller.session.state.status === 'playing')) {
      shown = untracked(() => messagesOf(app).transfer[message]);
      notice.value = shown;
    }
  });
}
