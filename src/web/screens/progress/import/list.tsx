/** The foot of the Progress screen: the earlier imports, and where the games are kept. */
import type { JSX } from 'preact';
import type { Summary } from '../../../../play/history/summary.js';
import { useMessages } from '../../../app/messages.js';

/** `games` are those of every board and mode. */
export function ImportList(_: { games: readonly Summary[] }): JSX.Element {
  return <p class="note backup-note">{useMessages().backupNote}</p>;
}
