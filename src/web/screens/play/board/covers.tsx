/** The cards that cover the board while it cannot be played. */
import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import { useApp, useFirstScreenMessages } from '../../../app/context.js';
import { lazy } from '../../../app/lazy.js';
import { Button } from '../../../components/buttons.js';

/** Shown while the game is paused, and after another tab has taken it over. */
export function PauseCover(): JSX.Element {
  const { controller } = useApp();
  const t = useFirstScreenMessages();
  const { takenOver } = controller;
  const mainButton = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => mainButton.current?.focus(), [takenOver]);

  const takeBack = async (): Promise<void> => {
    const { id } = controller.session.recording;
    if (await controller.resumeGame(id)) controller.unpause();
    else controller.newGame();
  };
  return (
    <div class="board-cover">
      <div class="card">
        <h2>{takenOver ? t.takenOver : t.paused}</h2>
        <div class="actions">
          <Button
            class="primary"
            ref={mainButton}
            icon="play"
            label={takenOver ? t.continueHere : t.resume}
            onClick={takenOver ? takeBack : () => controller.togglePause()}
          />
          <Button label={t.newGame} onClick={() => controller.newGame()} />
        </div>
      </div>
    </div>
  );
}

const RangeFailure = lazy(async () => (await import('./range-failure.js')).RangeFailure);

/** Shown while the search for a layout is slow, and after it has failed. */
export function DealingCover(): JSX.Element | null {
  const { controller } = useApp();
  const t = useFirstScreenMessages();
  const { dealing, session } = controller;
  const failed = dealing === 'failed';
  const deal = (): void => controller.dealOrdinary();
  const mainButton = useRef<HTMLButtonElement>(null);
  useEffect(() => mainButton.current?.focus(), [failed]);
  if (!dealing) return null;
  const ranged = session.recording.threeBVRange;
  const failure = ranged ? t.rangeNotDealt : t.cannotDeal;
  const title = failed ? failure : t.dealing(session.recording);
  return (
    <div class="board-cover">
      <div class="card">
        <div role="alert">
          <h2>{title}</h2>
          {failed && ranged && <RangeFailure />}
        </div>
        {!failed && <progress aria-label={title} value={dealing} />}
        <div class="actions">
          {failed && <Button class="primary" ref={mainButton} label={t.ordinaryBoard} onClick={deal} />}
          <Button label={t.cancel} onClick={() => controller.newGame()} />
        </div>
      </div>
    </div>
  );
}
