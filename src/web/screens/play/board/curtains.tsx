import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { useApp, useMessages } from '../../../app/context.js';

/** Over the board while a no-guess layout is slow to find, and when none was found. */
export function Dealing(): JSX.Element | null {
  const { controller } = useApp();
  const t = useMessages();
  const { dealing } = controller;
  const first = useRef<HTMLButtonElement>(null);
  useEffect(() => first.current?.focus(), [dealing === 'failed']);
  if (!dealing) return null;
  return (
    <div class="curtain">
      <div class="card">
        <div role="alert">
          <h2>{dealing === 'failed' ? t.cannotDeal : t.dealing}</h2>
        </div>
        {dealing !== 'failed' && <progress aria-label={t.dealing} value={dealing} />}
        <div class="actions">
          {dealing === 'failed' && (
            <button type="button" class="primary" ref={first} onClick={() => controller.dealOrdinary()}>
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
