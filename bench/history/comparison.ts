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

/** The two take turns, so that a busy moment of the machine slows both. */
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
    const [empty, long] = [times.empty, times.long].map((rounds) =>
      median(rounds.map((round) => round[step])),
    );
    report(labels[step], long, 'ms');
    report('  against an empty history', long / empty, 'x', RATIO_BUDGET);
  }
}
