import type { Summary } from '../../../play/history/summary.js';
import { useApp } from '../../app/context.js';

/** Returns a function that opens a stored game in the replay viewer. */
export function useWatch(): (game: Summary) => void {
  const app = useApp();
  return (game) =>
    app.whenLoaded(import('../../app/open-file.js'), ({ showRecord }) => showRecord(app, game));
}
