/** Gives the play screen the finished games, for the daily streak and the sitting's totals. */
import { signal } from '@preact/signals';
import { useLayoutEffect } from 'preact/hooks';
import type { Summary } from '../../../play/history/summary.js';
import { useApp } from '../../app/context.js';

/** Whether the store has to be read. This tab's own games arrive without that, but another tab's do not. */
const needsReading = signal(true);
addEventListener('focus', () => (needsReading.value = true));

/** Null until they have been read. */
export function usePastGames(): readonly Summary[] | null {
  const { history } = useApp();
  useLayoutEffect(() => {
    if (needsReading.peek()) history.list();
    needsReading.value = false;
  }, [needsReading.value]);
  return history.games;
}
