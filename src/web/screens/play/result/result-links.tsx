/** The quiet buttons of a result: the review, the whole board, and the figures. */
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import * as v from 'valibot';
import type { Outcome } from '../../../../play/game/outcome.js';
import { useApp } from '../../../app/context.js';
import { useMessages } from '../../../app/messages.js';
import { Button } from '../../../components/buttons.js';
import { tabSignal } from '../../../platform/tab-state.js';

/** The id of the game whose whole board is shown. */
const revealedGame = tabSignal('revealed game', v.string(), '');

export function ResultLinks({ outcome: { summary } }: { outcome: Outcome }): JSX.Element {
  const { controller, router, settings } = useApp();
  const t = useMessages();
  const { session } = controller;
  const { showFigures } = settings.value;
  useLayoutEffect(() => {
    if (revealedGame.value === summary.id && !session.revealed) session.toggleReveal();
  }, []);
  const reveal = (): void => {
    session.toggleReveal();
    revealedGame.value = session.revealed ? summary.id : '';
  };
  const source = { kind: 'just-played', recording: session.recording, player: summary.name } as const;
  return (
    <div class="result-links">
      <Button
        class="plain"
        label={t.reviewGame}
        onClick={() => router.open('#/analyse/replay', { source })}
      />
      {summary.result !== 'won' && (
        <Button class="plain" label={t.showBoard} aria-pressed={session.revealed} onClick={reveal} />
      )}
      <Button
        class="plain"
        label={t.showFigures}
        aria-expanded={showFigures}
        onClick={() => settings.change({ showFigures: !showFigures })}
      />
    </div>
  );
}
