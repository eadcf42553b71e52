/** Games on chosen mines that have not begun. A test saves one as a journal, and the game then resumes it. */
import type { Board } from '../../src/engine/board.js';
import { layoutOf } from '../../src/engine/layout.js';
import { makeRecording, type StoredRecording } from '../../src/formats/native/recording.js';

export const BEGINNER = { width: 9, height: 9, mines: 10 };

/** A Beginner layout that two clicks win: the middle, then the top left corner. */
export const EASY_MINES = [1, 8, 9, 10, 75, 76, 77, 78, 79, 80];

export function unplayedGame(board: Board, mines: number[]): StoredRecording {
  return makeRecording({
    id: `test-${Math.random().toString(36).slice(2)}`,
    date: Date.now(),
    board,
    mode: 'modern',
    rules: {},
    origin: 'dealt',
    questionMarks: false,
    chording: 'left',
    layout: layoutOf(board, mines),
    start: null,
    events: [],
  });
}
