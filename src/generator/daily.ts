/**
 * Deals the daily board, by rejection sampling from the date. It must be the same for everyone and in every release,
 * so it shares no randomness or search with the other generators, which are free to change. It asks the solver only
 * a question with one right answer: whether pairs of clues clear a layout that single clues do not.
 */
import type { Board } from '../engine/board.js';
import type { Layout } from '../engine/layout.js';
import { LogicPlayer } from './logic-player.js';

const SIDE = 16;
const BOARD: Board = { width: SIDE, height: SIDE, mines: 40 };

/** Park and Miller's generator, whose products stay exact in a double. */
const [MULTIPLIER, MODULUS] = [48_271, 2 ** 31 - 1];

export interface DailyBoard {
  readonly board: Board;
  readonly layout: Layout;
  readonly start: number;
  readonly mode: 'no-guess';
  readonly grade: 'pair';
  readonly rules: object;
  /** Whole days since 1970-01-01, in UTC. */
  readonly day: number;
}

export function dailyBoard(day: number): DailyBoard {
  // The generator is linear, so days that follow each other would give related boards if they were its seeds.
  const scrambled = Math.imul(day ^ (day >>> 7), 0x2c1b3c6d);
  let state = 1 + ((Math.imul(scrambled ^ (scrambled >>> 15), 0x297a2d39) >>> 0) % (MODULUS - 1));
  const random = (count: number): number => {
    state = (state * MULTIPLIER) % MODULUS;
    return state % count;
  };

  const [row, column] = [2 + random(SIDE - 4), 2 + random(SIDE - 4)];
  const start = row * SIDE + column;
  const free = Array.from({ length: SIDE * SIDE }, (_, cell) => cell).filter(
    (cell) => Math.abs(Math.floor(cell / SIDE) - row) > 1 || Math.abs((cell % SIDE) - column) > 1,
  );
  const player = new LogicPlayer(BOARD);
  for (;;) {
    for (let at = 0; at < BOARD.mines; at++) {
      const other = at + random(free.length - at);
      [free[at], free[other]] = [free[other], free[at]];
    }
    player.layMines(free);
    player.restart(start);
    if (player.playUpTo('single') || !player.playUpTo('pair')) continue;
    return { board: BOARD, layout: player.layout(), start, mode: 'no-guess', grade: 'pair', rules: {}, day };
  }
}
