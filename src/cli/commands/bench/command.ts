import { existsSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { pathToFileURL } from 'node:url';
import type { Worker } from 'node:worker_threads';
import { type Command, Option } from 'commander';
import { makeBoard, parseBoard } from '../../../engine/board.js';
import { DemineError } from '../../../engine/error.js';
import type { Effort } from '../../../solver/effort.js';
import { pairedDifference, winInterval } from '../../../solver/win-rate.js';
import { BOARD_HELP, effortOption, wholeNumber } from '../../arguments.js';
import { print } from '../../platform/files.js';
import type { Tally } from './tally.js';
import type { Batch, BatchResult, Job } from './worker.js';

const MAX_BATCH = 100;
const BAR_WIDTH = 30;

interface Options {
  games: number;
  seed: string;
  effort: Effort;
  firstClick: 'safe' | 'opening';
  threads: number;
  bot?: string;
  resume?: string;
  json?: boolean;
}

interface Run {
  readonly wins: Uint8Array;
  readonly starts: Set<number>;
  readonly figures: {
    wins: number;
    winRate: number;
    interval: [number, number];
    cpuMsPerGame: number;
    slowestMoveMs: number;
    fingerprint: string;
  };
}

function showProgress(done: number, games: number): void {
  if (!process.stderr.isTTY) return;
  const bar = '#'.repeat((BAR_WIDTH * done) / games).padEnd(BAR_WIDTH, '-');
  process.stderr.write(`\r\x1b[K${done < games ? `[${bar}] ${done}/${games}` : ''}`);
}

/** Plays the batches on a pool of worker threads. An error that `take` throws stops them all. */
async function playBatches(
  job: Job,
  batches: Iterator<Batch>,
  threads: number,
  take: (result: BatchResult & { cpuMs: number }) => void,
): Promise<void> {
  const { Worker } = await import('node:worker_threads');
  const address = new URL('./bench-worker.js', import.meta.url);
  let cpu = process.cpuUsage();
  const workers = Array.from(
    { length: threads },
    () => new Worker(address, { workerData: job, stdout: true }),
  );
  const keepBusy = (worker: Worker): Promise<void> =>
    new Promise((resolve, reject) => {
      const send = (): void => {
        const { value, done } = batches.next();
        if (done) resolve();
        else worker.postMessage(value);
      };
      // What a bot prints must not get into the results.
      worker.stdout.on('data', (text) => process.stderr.write(text));
      worker.on('error', reject).on('exit', () => reject(new Error('it ended its thread')));
      worker.on('message', (result: BatchResult) => {
        const { user, system } = process.cpuUsage(cpu);
        cpu = { user: cpu.user + user, system: cpu.system + system };
        try {
          take({ ...result, cpuMs: (user + system) / 1000 });
          send();
        } catch (error) {
          reject(error);
        }
      });
      send();
    });
  try {
    await Promise.all(workers.map(keepBusy));
  } finally {
    await Promise.all(workers.map((worker) => worker.terminate()));
  }
}

/** Plays the games that the tally lacks, once it is sure that this solver played those that it has. */
async function playRest(job: Job, tally: Tally, { games, threads }: Options): Promise<void> {
  const sample = tally.sample();
  await playBatches(job, sample.values(), Math.min(threads, sample.length), (result) => tally.verify(result));
  const batches = tally.missing(Math.min(MAX_BATCH, Math.ceil(games / threads / 20)));
  await playBatches(job, batches, Math.min(threads, games - tally.played), (result) => {
    tally.add(result);
    showProgress(tally.played, games);
  }).finally(() => showProgress(games, games));
}

async function run(job: Job, options: Options): Promise<Run> {
  const { games, bot, resume } = options;
  const { Tally } = await import('./tally.js');
  const tally = new Tally(job, games, resume);
  await playRest(job, tally, options).catch((error) => {
    throw job.module
      ? new DemineError('invalid-option', `The bot ${bot} failed: ${error?.message ?? error}`)
      : error;
  });
  const { wins, starts, slowestMoveMs } = tally;
  const won = wins.reduce((sum, one) => sum + one, 0);
  const [cpuMsPerGame, fingerprint] = [tally.cpuMs / games, tally.hash.toString(16).padStart(8, '0')];
  return {
    wins,
    starts,
    figures: {
      wins: won,
      winRate: won / games,
      interval: winInterval(won, games),
      cpuMsPerGame,
      slowestMoveMs,
      fingerprint,
    },
  };
}

const points = (share: number): string => (share * 100).toFixed(2);

function inLines(name: string, { figures }: Run): string[] {
  const { wins, winRate, interval, cpuMsPerGame, slowestMoveMs, fingerprint } = figures;
  return [
    name,
    `  Won          ${wins}, or ${points(winRate)}% (95% interval ${interval.map(points).join('% to ')}%)`,
    `  CPU time     ${cpuMsPerGame.toFixed(2)} ms a game`,
    `  Slowest move ${slowestMoveMs.toFixed(0)} ms, by the wall clock`,
    `  Fingerprint  ${fingerprint}`,
  ];
}

async function bench(boardText: string, options: Options): Promise<void> {
  const { games, seed, effort, firstClick, bot } = options;
  const match = { board: parseBoard(boardText), firstClick, seed };
  if (bot !== undefined && !existsSync(bot))
    throw new DemineError('cannot-read', `Cannot read ${bot}: no such file or folder.`);
  // The other bot goes first, so that a fault in it shows at once.
  const other =
    bot === undefined ? null : await run({ match, effort, module: pathToFileURL(bot).href }, options);
  const ours = await run({ match, effort }, options);
  const difference = other && pairedDifference(other.wins, ours.wins);
  if (other && [...other.starts].some((start) => !ours.starts.has(start))) {
    console.error(
      `${bot} starts on another cell than Demine, and a layout depends on the first click, so the boards differ.`,
    );
  }
  const board = makeBoard(match.board);
  const lines = [
    `${board}, games ${games}, first click ${firstClick}, seed ${seed}`,
    ...inLines(`Demine, effort ${effort}`, ours),
  ];
  if (other && difference) {
    const { mean, interval } = difference;
    lines.push(
      ...inLines(String(bot), other),
      `  Difference   ${points(mean)} points against Demine (95% interval ${interval.map(points).join(' to ')})`,
    );
  }
  const theirs = other && { bot: { module: bot, ...other.figures, difference } };
  await print(
    `${options.json ? JSON.stringify({ board, games, seed, effort, firstClick, ...ours.figures, ...theirs }) : lines.join('\n')}\n`,
  );
}

export function addBench(program: Command): void {
  program
    .command('bench')
    .description('have the bot play many games, and measure it')
    .argument('[board]', BOARD_HELP, 'expert')
    .option('--games <number>', 'how many', wholeNumber(1, 1e9), 10_000)
    .option('--seed <text>', 'which games', '1')
    .addOption(effortOption())
    .addOption(
      new Option('--first-click <rule>', 'what it is sure of').choices(['safe', 'opening']).default('safe'),
    )
    .option('--threads <number>', 'how many at once', wholeNumber(1, 256), availableParallelism())
    .option('--bot <module>', "also play the bot that this file's default export makes, and compare")
    .addOption(
      new Option(
        '--resume <file>',
        'keep the results so far in this file, and go on from those that it has',
      ).conflicts('bot'),
    )
    .option('--json', 'print one JSON object')
    .addHelpText(
      'after',
      `
Examples:
  demine bench expert --games 200000
  demine bench intermediate --first-click opening --bot ./my-bot.mjs`,
    )
    .action(bench);
}
