import { FILE_ERRORS } from '../error-messages.js';
import type { Opened, OpenedBoard } from '../opened.js';
import { refuse } from '../refusal.js';
import { safeStartOf } from '../replays/replay-builder.js';

/** Returns the board that a replay was played on, or a board as it is. A position is refused. */
export function boardOf(opened: Opened): OpenedBoard {
  if (opened.kind === 'board') return opened;
  if (opened.kind === 'position') refuse('cannot-convert', FILE_ERRORS.noMines);
  const { format, recording } = opened;
  const { board, layout, mode, grade, rules } = recording;
  const start = recording.start ?? safeStartOf(recording);
  return { kind: 'board', format, board, layout, start, mode, grade, rules };
}
