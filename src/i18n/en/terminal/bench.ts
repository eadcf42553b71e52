/** The report of `demine bench`. A figure that comes as text has been rounded already. */
export const bench = {
  title: (board: string, games: number, firstClick: string, seed: string): string =>
    `${board}, games ${games}, first click ${firstClick}, seed ${seed}`,
  ourBot: (effort: string): string => `Demine, effort ${effort}`,
  labels: {
    won: 'Won',
    cpuTime: 'CPU time',
    wallTime: 'Answer time',
    slowestMove: 'Slowest move',
    fingerprint: 'Fingerprint',
    losses: 'Losses',
    replays: 'Replays',
    difference: 'Difference',
  },
  won: (wins: number, percent: string, [low, high]: string[]): string =>
    `${wins}, or ${percent}% (95% interval ${low}% to ${high}%)`,
  cpuTime: (milliseconds: string): string => `${milliseconds} ms a game`,
  wallTime: (milliseconds: string): string => `${milliseconds} ms a game, by the wall clock`,
  slowestMove: (milliseconds: string): string => `${milliseconds} ms, by the wall clock`,
  difference: (points: string, [low, high]: string[]): string =>
    `${points} points against Demine (95% interval ${low} to ${high})`,
  losses: (mines: number, needless: number, forced: number, undecided: number): string =>
    `provable mines ${mines}, needless guesses ${needless}, forced guesses ${forced}, undecided ${undecided}`,
  replays: (count: number, folder: string): string => `${count} in ${folder}`,
  didNotExit: (bot: string, seconds: number): string =>
    `${bot} was still running ${seconds} s after its input ended, and was stopped.`,
  fault: {
    position: (board: string): string => `The position, on ${board}:`,
    tooLarge: (board: string): string => `The position, on ${board}, is too large to show.`,
    output: 'From the bot:',
  },
  otherStart: (bot: string): string =>
    `${bot} starts on another cell than Demine, and a layout depends on the first click, so the boards differ.`,
};
