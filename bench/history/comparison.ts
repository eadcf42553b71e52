/** Compares starting and finishing a game on a long history and on an empty one. */
import { median, report } from '../report.js';

/** Every round adds a win, and each must be among the ten best times, so that both histories show the same result. */
export const ROUNDS = 10;
const RATIO_BUDGET = 1.2;

export interface Histories<Value> {
  readonly empty: Value;
  readonly long: Value;
}

export interface RoundTimes {
  readonly start: number;
  readonly finish: number;
}

/** The two take turns and are compared round by round, so that a busy moment of the machine slows both. */
export async function compareRounds<Value>(
  histories: Histories<Value>,
  playRound: (history: Value) => Promise<RoundTimes>,
): Promise<void> {
  const times: Histories<RoundTimes[]> = { empty: [], long: [] };
  for (let round = 0; round < ROUNDS; round++)
    for (const kind of ['empty', 'long'] as const) times[kind].push(await playRound(histories[kind]));
  const labels = {
    start: 'starting, until the board shows',
    finish: 'the winning move, until the win has its place',
  };
  for (const step of ['start', 'finish'] as const) {
    report(labels[step], median(times.long.map((round) => round[step])), 'ms');
    const ratios = times.long.map((round, at) => round[step] / times.empty[at][step]);
    report('  against an empty history', median(ratios), 'x', RATIO_BUDGET);
  }
}
