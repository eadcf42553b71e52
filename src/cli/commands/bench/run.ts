/** Runs `demine bench`: plays the games with Demine's bot and perhaps another, and prints the figures. */
import { existsSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { makeBoard, parseBoard } from '../../../engine/board.js';
import { invalidOption } from '../../../engine/errors/error.js';
import type { BenchMessages } from '../../../i18n/catalogues/bench.js';
import { BENCH_MESSAGES } from '../../../i18n/catalogues/bench.js';
import { COMMAND_ERRORS } from '../../../i18n/en/errors/command.js';
import type { Language } from '../../../i18n/language.js';
import type { Effort } from '../../../solver/effort.js';
import { pairedDifference, winInterval } from '../../../solver/win-rate.js';
import { padEnd } from '../../../terminal/output/text.js';
import { causeOf, print, refuseUnreadableFile } from '../../platform/files.js';
import { chooseLanguage } from '../../platform/language.js';
import { playBatches } from './pool.js';
import { Tally } from './tally.js';
import type { BenchJob } from './worker.js';

const MAX_BATCH = 100;
const BATCHES_PER_THREAD = 20;
const BAR_WIDTH = 30;
const LABEL_WIDTH = 12;

interface Options {
  games: number;
  seed: string;
  effort: Effort;
  firstClick: 'safe' | 'opening';
  threads: number;
  bot?: string;
  resume?: string;
  json?: boolean;
  lang?: Language;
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

const row = (label: string, value: string): string => `  ${padEnd(label, LABEL_WIDTH)} ${value}`;

function figuresInLines(tally: Tally, t: BenchMessages): string[] {
  const { wins, winRate, interval, cpuMsPerGame, slowestMoveMs, fingerprint } = figuresOf(tally);
  return [
    row(t.labels.won, t.won(wins, points(winRate), interval.map(points))),
    row(t.labels.cpuTime, t.cpuTime(cpuMsPerGame.toFixed(2))),
    row(t.labels.slowestMove, t.slowestMove(slowestMoveMs.toFixed(0))),
    row(t.labels.fingerprint, fingerprint),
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
  const t = BENCH_MESSAGES[await chooseLanguage(options)];
  const lines = [t.title(board, games, firstClick, seed), t.ourBot(effort), ...figuresInLines(ours, t)];
  if (other) {
    if ([...other.starts].some((start) => !ours.starts.has(start))) console.error(t.otherStart(String(bot)));
    const difference = pairedDifference(other.wins, ours.wins);
    json.bot = { module: bot, ...figuresOf(other), difference };
    lines.push(String(bot), ...figuresInLines(other, t));
    lines.push(
      row(t.labels.difference, t.difference(points(difference.mean), difference.interval.map(points))),
    );
  }
  await print(`${options.json ? JSON.stringify(json) : lines.join('\n')}\n`);
}
