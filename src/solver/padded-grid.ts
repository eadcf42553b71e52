import { type Knowledge, OPEN, UNKNOWN } from './deduction/knowledge.js';

/** The 24 spots whose neighbourhoods overlap that of a spot: the 5x5 block around it. */
const BLOCK = Array.from({ length: 25 }, (_, at) => [(at % 5) - 2, Math.floor(at / 5) - 2]).filter(
  ([x, y]) => x || y,
);
const RING = BLOCK.filter(([x, y]) => Math.abs(x) < 2 && Math.abs(y) < 2);

export const BLOCK_SIZE = BLOCK.length;

/** For each spot of the block: which of the middle's neighbours it touches. `BLOCK_SIZE - 1 - at` is the way back. */
export const SHARED = Uint8Array.from(BLOCK, ([x, y]) =>
  RING.reduce(
    (mask, [u, v], bit) => mask | (Number(Math.max(Math.abs(u - x), Math.abs(v - y)) === 1) << bit),
    0,
  ),
);

/** For each spot of the block: 1 if it touches the middle itself. */
export const TOUCHES = Uint8Array.from(BLOCK, (place) => Number(RING.includes(place)));

export const BITS = Uint8Array.from(
  { length: 256 },
  (_, mask) => mask.toString(2).replaceAll('0', '').length,
);

export function blockSteps(stride: number): Int32Array {
  return Int32Array.from(BLOCK, ([x, y]) => y * stride + x);
}

/** Whether the spot would show the same number whenever it is safe. It sees this where whole clues tile its neighbours. */
export function isDead(knowledge: Knowledge, block: Int32Array, spot: number): boolean {
  const itself = Number(knowledge.state[spot] === UNKNOWN);
  let left = knowledge.unknownAround(spot);
  for (let at = 0; at < BLOCK_SIZE && left !== 0; at++) {
    const clue = spot + block[at];
    if (knowledge.state[clue] !== OPEN) continue;
    if (BITS[left & SHARED[at]] + itself * TOUCHES[at] === knowledge.free[clue]) left &= ~SHARED[at];
  }
  return left === 0;
}
