/** Measures `demine records --import` on the replays in the folder that DEMINE_REPLAYS names, and on a zip file of them. */
import { execFileSync } from 'node:child_process';
import {
  closeSync,
  mkdtempSync,
  openSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Zip, ZipDeflate } from 'fflate';
import { heading, report } from '../report.js';
import { benchWebImport } from './import-web.js';

/** The targets are for an archive of about 24,000 games. */
const BUDGETS = { cpuSeconds: 120, memoryMegabytes: 500, storedMegabytes: 140 };

/** Makes a program print what it has used, as the last line of its output. */
const PRINT_USAGE =
  'data:text/javascript,process.on("exit",()=>console.log(JSON.stringify(process.resourceUsage())))';

function filesIn(folder: string): string[] {
  const paths = readdirSync(folder, { recursive: true, encoding: 'utf8' });
  return paths.filter((path) => statSync(join(folder, path)).isFile());
}

function writeZip(folder: string, path: string): void {
  const file = openSync(path, 'w');
  const zip = new Zip((_, bytes) => writeSync(file, bytes));
  for (const name of filesIn(folder)) {
    const entry = new ZipDeflate(name, { level: 1 });
    zip.add(entry);
    entry.push(readFileSync(join(folder, name)), true);
  }
  zip.end();
  closeSync(file);
}

function benchOneImport(title: string, path: string, home: string): void {
  const args = ['--import', PRINT_USAGE, 'dist/cli/main.js', 'records', '--import', path, '--json'];
  const env = { ...process.env, DEMINE_HOME: home };
  const output = execFileSync(process.execPath, args, { env, encoding: 'utf8', stdio: 'pipe' });
  const [{ added, known, skipped, unreadable }, usage] = output
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  const stored = filesIn(home).reduce((sum, name) => sum + statSync(join(home, name)).size, 0);
  heading(`${title}: ${added} added, ${known} known, ${skipped} skipped, ${unreadable} unreadable`);
  report('CPU time', (usage.userCPUTime + usage.systemCPUTime) / 1e6, 's', BUDGETS.cpuSeconds);
  report('peak memory', (usage.maxRSS * 1024) / 1e6, 'MB', BUDGETS.memoryMegabytes);
  report('stored, before any analysis', stored / 1e6, 'MB', BUDGETS.storedMegabytes);
}

export async function benchImport(): Promise<void> {
  const folder = process.env.DEMINE_REPLAYS;
  if (!folder) return heading('Skipping the import of replays: set DEMINE_REPLAYS to a folder of replays.');
  const scratch = mkdtempSync(join(tmpdir(), 'demine-bench-'));
  try {
    benchOneImport('Importing the folder', folder, join(scratch, 'from-folder'));
    benchOneImport('Importing it again', folder, join(scratch, 'from-folder'));
    writeZip(folder, join(scratch, 'replays.zip'));
    benchOneImport('Importing it as a zip file', join(scratch, 'replays.zip'), join(scratch, 'from-zip'));
    await benchWebImport(folder);
  } finally {
    rmSync(scratch, { recursive: true });
  }
}
