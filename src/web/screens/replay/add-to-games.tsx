/** Offers to add a replay that was opened from a file to the player's games. */
import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import type { OpenedReplay } from '../../../formats/opened.js';
import { MemoryStore } from '../../../play/store/memory-store.js';
import { succeeded } from '../../../play/worker-client.js';
import { useApp } from '../../app/context.js';
import { useMessages } from '../../app/messages.js';
import { Button } from '../../components/buttons.js';
import { useAsync } from '../../components/hooks.js';
import { ErrorAlert } from '../../components/notice.js';
import { keepStorage } from '../../platform/backup.js';
import { callTransferWorker } from '../../platform/workers/transfer-client.js';

/** The replay's game must be over. */
export function AddToGames({ replay }: { replay: OpenedReplay }): JSX.Element | null {
  const { history } = useApp();
  const t = useMessages().transfer;
  const attempt = useSignal<'adding' | 'added' | 'failed' | null>(null);
  const [wasStored] = useAsync(() => callTransferWorker((worker) => worker.holdsReplay(replay)));
  if (history.store instanceof MemoryStore) return null;

  const isStored = wasStored.value === true || attempt.value === 'added';
  const isDisabled = isStored || attempt.value === 'adding';
  const add = async (): Promise<void> => {
    if (isDisabled) return;
    attempt.value = 'adding';
    const reply = await callTransferWorker((worker) => worker.addReplay(replay));
    attempt.value = succeeded(reply) ? 'added' : 'failed';
    history.markChanged();
    keepStorage();
  };
  return (
    <div class="add-to-games" aria-live="polite">
      <Button
        class="link"
        icon={isStored ? 'check' : undefined}
        label={isStored ? t.replayAdded : t.addReplay}
        aria-disabled={isDisabled}
        onClick={add}
      />
      <ErrorAlert>{attempt.value === 'failed' && t.replayNotAdded}</ErrorAlert>
    </div>
  );
}
