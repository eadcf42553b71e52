/** The messages that the terminal loads only for `demine bench`. */
import { bench as en } from '../en/terminal/bench.js';
import { bench as zh } from '../zh/terminal/bench.js';

export type BenchMessages = typeof en;
export const BENCH_MESSAGES = { en, zh };
