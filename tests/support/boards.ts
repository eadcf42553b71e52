/** Boards, games and recordings from drawings, and a game's cells as a drawing. */
import { GameState } from '../../src/engine/game.js';

/** A board and its layout from rows of `*` and `.`. */
export function drawn(...rows) {
  const layout = Uint8Array.from(rows.join(''), (sign) => Number(sign === '*'));
  const mines = layout.reduce((sum, mine) => sum + mine, 0);
  return { board: { width: rows[0].length, height: rows.length, mines }, layout };
}

export function gameOf(rows, rules = {}) {
  const { board, layout } = drawn(...rows);
  return new GameState(board, rules, () => layout);
}

export function recordingOf(rows, changes = {}) {
  const setup = { mode: 'classic', rules: {}, origin: 'dealt', questionMarks: false, chording: 'buttons' };
  return { id: 'game', date: 0, ...drawn(...rows), ...setup, start: null, events: [], ...changes };
}

/** Clues as digits, then `#` covered, `F` flag, `?`, `!` exploded, `*` mine and `X` wrong flag. */
export function picture({ board, looks }) {
  const signs = Array.from(looks, (look) => '012345678#F?!*X'[look]).join('');
  return signs.match(new RegExp(`.{${board.width}}`, 'g'));
}
