import type { Opened, OpenedBoard } from '../opened.js';
import { refuse } from '../refusal.js';
import { safeStartOf } from '../replays/replay-builder.js';

/** The board that was played in a replay, or a board as it is. */
export function boardOf(opened: Opened): OpenedBoard {
  if (opened.kind === 'board') return opened;
  if (opened.kind === 'position') refuse('cannot-convert', (t) => t.noMines);
  const { board, layout, start, mode, grade, rules } = opened.recording;
  const { format } = opened;
  return {
    kind: 'board',
    format,
    board,
    layout,
    start: start ?? safeStartOf(opened.recording),
    mode,
    grade,
    rules,
  };
}
