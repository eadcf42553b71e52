import { existsSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { pathToFileURL } from 'node:url';
import { type Command, Option } from 'commander';
import { makeBoard, parseBoard } from '../engine/board.js';
import { DemineError } from '../engine/error.js';
import type { Effort } from '../solver/guess.js';
import { pairedDifference, winInterval } from '../solver/match.js';
import { BOARD_HELP, effortOption, wholeNumber } from './arguments.js';
import type { Batch, BatchResult, Job } from './bench-worker.js';
import { print } from './files.js';

const MAX_BATCH = 100;
const BAR_WIDTH = 30;

interface Options {
  games: number;
  seed: string;
  effort: Effort;
  firstClick: 'safe' | 'opening';
  threads: number;
  bot?: string;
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

async function run(job: Job, { games, threads, bot }: Options): Promise<Run> {
  const { Worker } = await import('node:worker_threads');
  const size = Math.min(MAX_BATCH, Math.ceil(games / threads / 20));
  const wins = new Uint8Array(games);
  const starts = new Set<number>();
  const cpu = process.cpuUsage();
  let [sent, done, hash, slowestMoveMs] = [0, 0, 0, 0];
  const address = new URL('./bench-worker.js', import.meta.url);
  const workers = Array.from(
    { length: Math.min(threads, games) },
    () => new Worker(address, { workerData: job, stdout: true }),
  );
  try {
    await new Promise<void>((resolve, reject) => {
      for (const worker of workers) {
        const send = (): void => {
          const batch: Batch = { first: sent, count: Math.min(size, games - sent) };
          sent += batch.count;
          if (batch.count > 0) worker.postMessage(batch);
        };
        // What a bot prints must not get into the results.
        worker.stdout.on('data', (text) => process.stderr.write(text));
        worker.on('error', reject).on('exit', () => reject(new Error('it ended its thread')));
        worker.on('message', (result: BatchResult) => {
          wins.set(result.wins, result.first);
          starts.add(result.start);
          hash = (hash + result.hash) >>> 0;
          slowestMoveMs = Math.max(slowestMoveMs, result.slowestMove);
          done += result.count;
          showProgress(done, games);
          if (done === games) resolve();
          else send();
        });
        send();
      }
    });
  } catch (error) {
    throw job.module
      ? new DemineError('invalid-option', `The bot ${bot} failed: ${(error as Error)?.message ?? error}`)
      : error;
  } finally {
    showProgress(games, games);
    await Promise.all(workers.map((worker) => worker.terminate()));
  }
  const { user, system } = process.cpuUsage(cpu);
  const won = wins.reduce((sum, one) => sum + one, 0);
  const [cpuMsPerGame, fingerprint] = [(user + system) / 1000 / games, hash.toString(16).padStart(8, '0')];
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
