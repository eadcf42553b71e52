import { DemineError } from '../engine/error.js';
import { Playback } from '../replay/playback.js';
import type { Opened, OpenedBoard, OpenedReplay } from './opened.js';

function firstSafeOpen({ recording }: OpenedReplay): number | null {
  const playback = new Playback({ ...recording, events: [] });
  for (const event of recording.events) {
    const { move } = playback.apply(event);
    if (move && playback.startTime !== null) return recording.layout[move.cell] ? null : move.cell;
  }
  return null;
}

/** The board that was played in a replay, or a board as it is. */
export function boardOf(opened: Opened): OpenedBoard {
  if (opened.kind === 'board') return opened;
  if (opened.kind === 'position') {
    throw new DemineError('cannot-convert', 'This is a position, which does not say where the mines are.');
  }
  const { board, layout, start, mode, grade, rules } = opened.recording;
  const { format } = opened;
  return { kind: 'board', format, board, layout, start: start ?? firstSafeOpen(opened), mode, grade, rules };
}
