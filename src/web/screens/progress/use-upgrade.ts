import { useEffect } from 'preact/hooks';
import type { HistoryListing } from '../../../play/history/listing/listing.js';
import { isFromVersion1 } from '../../../play/history/summary.js';
import { useApp } from '../../app/context.js';
import { callTransferWorker } from '../../platform/workers/transfer-client.js';

/** Has a worker upgrade the games of version 1, and rebuild damaged summaries. It tries once each time Progress opens. */
export function useUpgrade({ games, damaged }: HistoryListing): void {
  const { history } = useApp();
  const isNeeded = damaged > 0 || games.some(isFromVersion1);
  useEffect(() => {
    if (!isNeeded) return;
    callTransferWorker((worker) => worker.upgradeGames()).then((changed) => {
      if (changed === true) history.markChanged();
    });
  }, [isNeeded]);
}
