import { execFileSync } from 'node:child_process';
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { JSON_LINES } from '../src/cli/commands/inspect/output.js';
import { type Board, levelOf, makeBoard } from '../src/engine/board.js';
import { deal } from '../src/engine/deal.js';
import { createRandom } from '../src/engine/random.js';
import { openInput } from '../src/formats/open.js';
import { inspectOpened } from '../src/library/inspection.js';
import { boardFigures } from '../src/replay/measured-playback.js';
import { heading, median, report } from './report.js';

const SAMPLES = '../shared/replays';
const FORMATS = ['avf', 'evf', 'mvf', 'rawvf', 'rmv'];
/** 500 a second. */
const LIMIT_MS = 2;
const FOLDER_SIZE = 3000;

/** Makes a program print its CPU time, in microseconds, as the last line of its output. */
const TELL_CPU_TIME =
  'data:text/javascript,process.on("exit",()=>{const{user,system}=process.cpuUsage();console.log(user+system)})';

interface Sample {
  readonly name: string;
  readonly bytes: Uint8Array;
}

function expertSamples(): Sample[] {
  return FORMATS.flatMap((format) =>
    readdirSync(join(SAMPLES, format)).map((name) => ({
      name,
      bytes: readFileSync(join(SAMPLES, format, name)),
    })),
  ).filter(({ name, bytes }) => levelOf(inspectOpened(name, openInput(bytes, { name })).board) === 'expert');
}

/** Of every thread, the garbage collector's included. */
function cpuMilliseconds(work: () => void): number {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

function eachInMemory(samples: readonly Sample[]): number {
  const count = samples.length * Math.ceil(150 / samples.length);
  const round = (): void => {
    for (let at = 0; at < count; at++) {
      const { name, bytes } = samples[at % samples.length];
      JSON_LINES.entry(inspectOpened(name, openInput(bytes, { name })));
    }
  };
  return median(Array.from({ length: 7 }, () => cpuMilliseconds(round))) / count;
}

function eachInFolder(samples: readonly Sample[]): number {
  const folder = mkdtempSync(join(tmpdir(), 'demine-bench-'));
  try {
    for (let at = 0; at < FOLDER_SIZE; at++) {
      const { name, bytes } = samples[at % samples.length];
      writeFileSync(join(folder, `${at}-${name}`), bytes);
    }
    const words = ['--import', TELL_CPU_TIME, 'dist/cli/main.js', 'inspect', folder, '--json'];
    const output = execFileSync(process.execPath, words, {
      encoding: 'utf8',
      maxBuffer: 2 ** 26,
      stdio: 'pipe',
    });
    return Number(output.trimEnd().split('\n')[FOLDER_SIZE]) / 1000 / FOLDER_SIZE;
  } finally {
    rmSync(folder, { recursive: true });
  }
}

function hugeBoard(board: Board): void {
  const layout = deal({ board, mode: 'classic', rules: {} }, 0, createRandom('bench'));
  heading("A board's figures, both ZiNis included, CPU time");
  report(
    makeBoard(board),
    cpuMilliseconds(() => boardFigures(board, layout)),
    'ms',
  );
}

export async function benchReplays(): Promise<void> {
  if (existsSync(SAMPLES)) {
    const samples = expertSamples();
    const each = (what: string, time: number, limit?: number): void =>
      report(`${what}: ${Math.round(1000 / time)} a second`, time, 'ms', limit);
    heading('Inspecting an Expert replay, from its bytes to its line of JSON, CPU time');
    each(`all ${samples.length} Expert samples in turn`, eachInMemory(samples), LIMIT_MS);
    for (const format of FORMATS) {
      const some = samples.filter(({ name }) => name.endsWith(`.${format}`));
      if (some.length > 0) each(`${some.length} in ${format.toUpperCase()}`, eachInMemory(some));
    }
    each(`demine inspect on a folder of ${FOLDER_SIZE}`, eachInFolder(samples), LIMIT_MS);
  } else heading(`Skipping the replays: there is no ${SAMPLES}.`);
  hugeBoard({ width: 1000, height: 1000, mines: 200_000 });
}
