/** The report of `demine bench`. A figure that comes as text has been rounded already. */
export const bench = {
  title: (board: string, games: number, firstClick: string, seed: string): string =>
    `${board}, games ${games}, first click ${firstClick}, seed ${seed}`,
  ourBot: (effort: string): string => `Demine, effort ${effort}`,
  labels: {
    won: 'Won',
    cpuTime: 'CPU time',
    slowestMove: 'Slowest move',
    fingerprint: 'Fingerprint',
    difference: 'Difference',
  },
  won: (wins: number, percent: string, [low, high]: string[]): string =>
    `${wins}, or ${percent}% (95% interval ${low}% to ${high}%)`,
  cpuTime: (milliseconds: string): string => `${milliseconds} ms a game`,
  slowestMove: (milliseconds: string): string => `${milliseconds} ms, by the wall clock`,
  difference: (points: string, [low, high]: string[]): string =>
    `${points} points against Demine (95% interval ${low} to ${high})`,
  otherStart: (bot: string): string =>
    `${bot} starts on another cell than Demine, and a layout depends on the first click, so the boards differ.`,
};
