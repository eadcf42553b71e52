/** The cards that cover the board while it cannot be played. */
import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import { useApp, useFirstScreenMessages } from '../../../app/context.js';
import { Icon } from '../../../components/icons.js';

/** Shown while the game is paused, and after another tab has taken it over. */
export function PauseCurtain(): JSX.Element {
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
          <button
            type="button"
            class="primary"
            ref={mainButton}
            onClick={takenOver ? takeBack : () => controller.togglePause()}
          >
            <Icon name="play" />
            {takenOver ? t.continueHere : t.resume}
          </button>
          <button type="button" onClick={() => controller.newGame()}>
            {t.newGame}
          </button>
        </div>
      </div>
    </div>
  );
}

/** Shown while the search for a no-guess layout is slow, and after it has failed. */
export function DealingCurtain(): JSX.Element | null {
  const { controller } = useApp();
  const t = useFirstScreenMessages();
  const { dealing } = controller;
  const mainButton = useRef<HTMLButtonElement>(null);
  useEffect(() => mainButton.current?.focus(), [dealing === 'failed']);
  if (!dealing) return null;
  return (
    <div class="board-cover">
      <div class="card">
        <div role="alert">
          <h2>{dealing === 'failed' ? t.cannotDeal : t.dealing}</h2>
        </div>
        {dealing !== 'failed' && <progress aria-label={t.dealing} value={dealing} />}
        <div class="actions">
          {dealing === 'failed' && (
            <button type="button" class="primary" ref={mainButton} onClick={() => controller.dealOrdinary()}>
              {t.ordinaryBoard}
            </button>
          )}
          <button type="button" onClick={() => controller.newGame()}>
            {t.cancel}
          </button>
        </div>
      </div>
    </div>
  );
}
