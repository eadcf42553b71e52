/** Makes up winning recordings for games that a server dealt, for the tests and benchmarks. */
import { LEVELS } from '../../src/engine/board.js';
import { canOpen } from '../../src/engine/cell.js';
import { GameState } from '../../src/engine/game.js';
import { layoutOf } from '../../src/engine/layout.js';
import { makeRecording, type StoredRecording } from '../../src/formats/native/recording.js';
import { type Deal, MAX_CLICKS_PER_SECOND, type NewGameRequest } from '../../src/protocol/schemas.js';
import { CELL_UNITS, type GameEvent, type PointerInput } from '../../src/replay/recording.js';

/** When the first cell opens. A player looks at the board first. */
export const OPENED_AT = 10_000;

/** The cells of a win, each an effective click: the start, the openings, and then the rest in reading order. */
export function clicksOf({ level, start }: NewGameRequest, { mines }: Pick<Deal, 'mines'>): number[] {
  const layout = layoutOf(LEVELS[level], mines);
  const game = new GameState(LEVELS[level], {}, () => layout);
  const cells = [...layout.keys()];
  const zeros = cells.filter((cell) => ![cell, ...game.grid.neighbours(cell)].some((near) => layout[near]));
  return [start, ...zeros, ...cells].filter(
    (cell) => canOpen(game.looks[cell]) && game[layout[cell] ? 'mark' : 'open'](cell).length > 0,
  );
}

/** The fewest milliseconds in which a server accepts a win of so many effective clicks. */
export function shortestTime(clicks: number): number {
  return Math.ceil(((clicks - 1) * 1000) / MAX_CLICKS_PER_SECOND);
}

/**
 * A win with the mouse in `time` milliseconds, which flags the mines that it passes and opens the rest.
 * The pointer's path between the clicks fills it up to about `length` events.
 */
export function winning(
  order: NewGameRequest,
  { mines, grade }: Deal,
  time: number,
  length = 0,
): StoredRecording {
  const { level, mode, start } = order;
  const board = LEVELS[level];
  const layout = layoutOf(board, mines);
  const clicked = clicksOf(order, { mines });
  const places = clicked.map((cell) => ({
    x: ((cell % board.width) + 0.5) * CELL_UNITS,
    y: (Math.floor(cell / board.width) + 0.5) * CELL_UNITS,
  }));
  const steps = Math.max(0, length - 2 * clicked.length) / (clicked.length - 1);
  const inputs: PointerInput[] = [];
  let wobble = start + 1;
  for (const [at, to] of places.entries()) {
    const from = places[at - 1];
    for (let step = 1; from && step <= Math.round(steps); step++) {
      // A hand does not move in a straight line, and one that did would compress too well.
      wobble = (wobble * 48_271) % 2_147_483_647;
      const along = (a: number, b: number, shift: number): number =>
        Math.round(a + ((b - a) * step) / steps) + ((wobble >> shift) & 7);
      inputs.push({ kind: 'mv', x: along(from.x, to.x, 0), y: along(from.y, to.y, 3) });
    }
    const [press, release] = layout[clicked[at]] ? (['rc', 'rr'] as const) : (['lc', 'lr'] as const);
    inputs.push({ kind: press, ...to }, { kind: release, ...to });
  }
  const events = inputs.map(({ kind, x, y }, at): GameEvent => {
    const share = Math.max(0, at - 1) / (inputs.length - 2);
    return { time: OPENED_AT + Math.round(time * share), kind, x, y };
  });
  const settings = { rules: {}, origin: 'server', questionMarks: false, chording: 'left' } as const;
  return makeRecording({ id: 'own', date: 0, board, mode, ...settings, grade, layout, start, events });
}
