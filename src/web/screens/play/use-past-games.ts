/** Gives the play screen the recent games, for the daily streak and the sitting's totals. */
import { signal } from '@preact/signals';
import { useLayoutEffect } from 'preact/hooks';
import type { Summary } from '../../../play/history/summary.js';
import { useApp } from '../../app/context.js';

/** Whether the store has to be read. This tab's own games arrive without that, but another tab's do not. */
const needsReading = signal(true);
addEventListener('focus', () => (needsReading.value = true));

/** Null until they have been read. */
export function usePastGames(): readonly Summary[] | null {
  const { history, platform } = useApp();
  useLayoutEffect(() => {
    if (needsReading.peek()) history.loadRecent(platform.date());
    needsReading.value = false;
  }, [needsReading.value]);
  return history.recent;
}
