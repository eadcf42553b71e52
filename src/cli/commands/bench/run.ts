/** Runs `demine bench`: plays the games with Demine's bot and perhaps another, and prints the figures. */
import { existsSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { makeBoard, parseBoard } from '../../../engine/board.js';
import { invalidOption } from '../../../engine/error.js';
import { COMMAND_ERRORS } from '../../../i18n/en/errors/command.js';
import type { Effort } from '../../../solver/effort.js';
import { pairedDifference, winInterval } from '../../../solver/win-rate.js';
import { causeOf, print, refuseUnreadableFile } from '../../platform/files.js';
import { playBatches } from './pool.js';
import { Tally } from './tally.js';
import type { BenchJob } from './worker.js';

const MAX_BATCH = 100;
const BATCHES_PER_THREAD = 20;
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

function showProgress(done: number, games: number): void {
  if (!process.stderr.isTTY) return;
  const bar = '#'.repeat((BAR_WIDTH * done) / games).padEnd(BAR_WIDTH, '-');
  process.stderr.write(`\r\x1b[K${done < games ? `[${bar}] ${done}/${games}` : ''}`);
}

/** In a resumed run, this first plays a sample of the file's games again, to check that this solver played them. */
async function playGames(job: BenchJob, { games, threads, resume }: Options): Promise<Tally> {
  const tally = new Tally(job, games, resume);
  await playBatches(job, tally.sample().values(), { threads, onResult: (result) => tally.verify(result) });
  const batchSize = Math.min(MAX_BATCH, Math.ceil(games / threads / BATCHES_PER_THREAD));
  await playBatches(job, tally.missing(batchSize), {
    threads,
    onResult(result) {
      tally.add(result);
      showProgress(tally.played, games);
    },
  }).finally(() => showProgress(games, games));
  return tally;
}

async function playOtherBot(path: string, job: BenchJob, options: Options): Promise<Tally> {
  if (!existsSync(path)) refuseUnreadableFile(path, { code: 'ENOENT' });
  return playGames({ ...job, module: pathToFileURL(path).href }, options).catch((error) =>
    invalidOption(COMMAND_ERRORS.botFailed(path, causeOf(error))),
  );
}

/** The fields of `--json` for one bot. */
function figuresOf({ wins: results, cpuMs, slowestMoveMs, hash }: Tally) {
  const games = results.length;
  const wins = results.reduce((sum, won) => sum + won, 0);
  return {
    wins,
    winRate: wins / games,
    interval: winInterval(wins, games),
    cpuMsPerGame: cpuMs / games,
    slowestMoveMs,
    fingerprint: hash.toString(16).padStart(8, '0'),
  };
}

const points = (share: number): string => (share * 100).toFixed(2);

function figuresInLines(tally: Tally): string[] {
  const { wins, winRate, interval, cpuMsPerGame, slowestMoveMs, fingerprint } = figuresOf(tally);
  return [
    `  Won          ${wins}, or ${points(winRate)}% (95% interval ${interval.map(points).join('% to ')}%)`,
    `  CPU time     ${cpuMsPerGame.toFixed(2)} ms a game`,
    `  Slowest move ${slowestMoveMs.toFixed(0)} ms, by the wall clock`,
    `  Fingerprint  ${fingerprint}`,
  ];
}

export async function runBench(boardText: string, options: Options): Promise<void> {
  const { games, seed, effort, firstClick, bot } = options;
  const job = { match: { board: parseBoard(boardText), firstClick, seed }, effort };
  // The other bot goes first, so that a fault in it shows at once.
  const other = bot === undefined ? null : await playOtherBot(bot, job, options);
  const ours = await playGames(job, options);

  const board = makeBoard(job.match.board);
  const json: Record<string, unknown> = { board, games, seed, effort, firstClick, ...figuresOf(ours) };
  const lines = [`${board}, games ${games}, first click ${firstClick}, seed ${seed}`];
  lines.push(`Demine, effort ${effort}`, ...figuresInLines(ours));
  if (other) {
    if ([...other.starts].some((start) => !ours.starts.has(start))) {
      console.error(
        `${bot} starts on another cell than Demine, and a layout depends on the first click, so the boards differ.`,
      );
    }
    const difference = pairedDifference(other.wins, ours.wins);
    const interval = difference.interval.map(points).join(' to ');
    json.bot = { module: bot, ...figuresOf(other), difference };
    lines.push(String(bot), ...figuresInLines(other));
    lines.push(`  Difference   ${points(difference.mean)} points against Demine (95% interval ${interval})`);
  }
  await print(`${options.json ? JSON.stringify(json) : lines.join('\n')}\n`);
}
