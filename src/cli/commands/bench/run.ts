/** Runs `demine bench`: plays the games with Demine's bot and perhaps another, and prints the figures. */
import { existsSync } from 'node:fs';
import { extname } from 'node:path';
import { pathToFileURL } from 'node:url';
import { makeBoard, parseBoard } from '../../../engine/board.js';
import { invalidOption } from '../../../engine/errors/error.js';
import type { Reason } from '../../../engine/errors/reason.js';
import { BENCH_MESSAGES } from '../../../i18n/catalogues/bench.js';
import { BOT_ERRORS } from '../../../i18n/en/errors/bot.js';
import type { Language } from '../../../i18n/language.js';
import type { Effort } from '../../../solver/effort.js';
import { print, refuseUnreadableFile, USER_MISTAKE } from '../../platform/files.js';
import { chooseLanguage, loadErrorWording } from '../../platform/language.js';
import { clearProgress, showProgress } from '../../platform/progress-bar.js';
import type { BenchJob } from './batch.js';
import { findDescendants, killDescendants } from './bots/descendants.js';
import { createProgramRunner } from './bots/program-runner.js';
import { createModuleRunner, createOwnRunner } from './bots/thread-runner.js';
import { EXIT_SECONDS } from './bots/time-limits.js';
import { BotFault } from './fault.js';
import { openLossFolder } from './loss-folder.js';
import { type BotRunner, playBatches } from './pool.js';
import { describeFault, reportOn } from './report.js';
import { Tally } from './tally.js';

const MAX_BATCH = 100;
const BATCHES_PER_THREAD = 20;

interface Options {
  games: number;
  seed: string;
  effort: Effort;
  firstClick: 'safe' | 'opening';
  threads: number;
  bot?: string;
  exec?: string;
  moveTimeout: number;
  saveLosses?: string;
  resume?: string;
  json?: boolean;
  lang?: Language;
}

/** A bot that is to play the match. */
interface Entrant {
  readonly name: string;
  readonly job: BenchJob;
  /** Where its losses are saved. */
  readonly folder?: string;
  createRunner(): BotRunner;
}

/** In a resumed run, this first plays a sample of the file's games again, to check that this solver played them. */
async function playGames(
  { job, folder, createRunner }: Entrant,
  { games, threads, resume }: Options,
): Promise<Tally> {
  const tally = new Tally(job, games, resume);
  const saveLoss = folder === undefined ? null : openLossFolder(folder, { match: job.match, games });
  await playBatches(createRunner, tally.sample().values(), {
    threads,
    onResult: (result) => tally.verify(result),
  });
  const batchSize = Math.min(MAX_BATCH, Math.ceil(games / threads / BATCHES_PER_THREAD));
  await playBatches(createRunner, tally.missing(batchSize), {
    threads,
    onResult(result) {
      tally.add(result);
      for (const loss of result.losses) saveLoss?.(loss);
      showProgress(tally.played / games, `${tally.played}/${games}`);
    },
  }).finally(clearProgress);
  return tally;
}

function moduleUrl(path: string): string {
  const extension = extname(path).toLowerCase();
  const hasSpace = /\s/.test(path);
  // A name with a space that is no file is a command, such as `python3 bot.py`.
  if (hasSpace && !existsSync(path)) invalidOption(BOT_ERRORS.notAModule(path, path));
  if (!/^(\.[cm]?[jt]sx?)?$/.test(extension)) {
    const file = hasSpace ? `'${path}'` : path;
    invalidOption(BOT_ERRORS.notAModule(path, extension === '.py' ? `python3 ${file}` : 'COMMAND'));
  }
  if (!existsSync(path)) refuseUnreadableFile(path, { code: 'ENOENT' });
  return pathToFileURL(path).href;
}

/** The bot of `--bot` or `--exec`, if either was given. */
function otherEntrant(job: BenchJob, options: Options, onForcedExit: () => void): Entrant | null {
  const { bot, exec: command, moveTimeout, saveLosses: folder } = options;
  if (bot !== undefined) {
    const url = moduleUrl(bot);
    return { name: bot, job, folder, createRunner: () => createModuleRunner(job, url, moveTimeout) };
  }
  if (command === undefined) return null;
  if (command.trim() === '') invalidOption(BOT_ERRORS.noCommand);
  const createRunner = (): BotRunner => createProgramRunner(job, { command, moveTimeout, onForcedExit });
  return { name: command, job, folder, createRunner };
}

async function printFault(fault: BotFault, { name, job }: Entrant, language: Language): Promise<void> {
  const wordIn = await loadErrorWording();
  const word = (reason: Reason): string => wordIn(reason, language);
  console.error(
    describeFault(fault, { bot: name, board: job.match.board, t: BENCH_MESSAGES[language], word }),
  );
  process.exitCode = USER_MISTAKE;
}

export async function runBench(boardText: string, options: Options): Promise<void> {
  const { games, seed, effort, firstClick, bot: module, exec: command } = options;
  const match = { board: parseBoard(boardText), firstClick, seed };
  const language = await chooseLanguage(options);
  const t = BENCH_MESSAGES[language];

  let wasForcedToExit = false;
  const other = otherEntrant({ match, effort, judgesLosses: true }, options, () => {
    wasForcedToExit = true;
  });
  // A shell can hand this process children of its own, such as the reader in `2> >(tee log)`.
  const inherited = module === undefined ? null : findDescendants();
  let theirs: Tally | undefined;
  try {
    // The other bot goes first, so that a fault in it shows at once.
    if (other) theirs = await playGames(other, options);
  } catch (error) {
    if (other && error instanceof BotFault) return printFault(error, other, language);
    throw error;
  } finally {
    if (inherited) killDescendants(inherited);
  }

  const folder = other ? undefined : options.saveLosses;
  const job = { match, effort, judgesLosses: folder !== undefined };
  const ours = await playGames(
    { name: 'Demine', job, folder, createRunner: () => createOwnRunner(job) },
    options,
  );

  const board = makeBoard(match.board);
  const ourReport = reportOn(ours, { judgesLosses: job.judgesLosses, folder }, t);
  const json: Record<string, unknown> = { board, games, seed, effort, firstClick, ...ourReport.json };
  const lines = [t.title(board, games, firstClick, seed), t.ourBot(effort), ...ourReport.lines];
  if (other && theirs) {
    if (wasForcedToExit) console.error(t.didNotExit(other.name, EXIT_SECONDS));
    if ([...theirs.starts].some((start) => !ours.starts.has(start))) console.error(t.otherStart(other.name));
    const contents = {
      isProgram: command !== undefined,
      against: ours,
      judgesLosses: true,
      folder: other.folder,
    };
    const report = reportOn(theirs, contents, t);
    json.bot = { module, command, ...report.json };
    lines.push(other.name, ...report.lines);
  }
  await print(`${options.json ? JSON.stringify(json) : lines.join('\n')}\n`);
}
