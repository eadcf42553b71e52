/** The work of `demine records --export` and `--import`. */
import { existsSync, realpathSync, statSync } from 'node:fs';
import { DemineError } from '../../../engine/error.js';
import { decodeChunks } from '../../../formats/encoding/text.js';
import type { TerminalMessages } from '../../../i18n/catalogues/terminal.js';
import { describeImportError } from '../../../i18n/sentences/records.js';
import { type HistoryExport, prepareExport, readNothing } from '../../../play/history/export.js';
import type { History } from '../../../play/history/history.js';
import { type ImportReport, importHistory } from '../../../play/history/import.js';
import { databaseIn, dataFolder } from '../../../storage/local/open.js';
import { InUseError, isDamaged, rebuild, SalvagedStore } from '../../../storage/local/salvage.js';
import { filesOfDatabase, OWNER_ONLY } from '../../../storage/sqlite/files.js';
import { causeOf, nameOf, print, readBytes } from '../../platform/files.js';
import { type LocalPlayer, loadLocalPlayer, playerOn } from '../../platform/local-player.js';
import { replaceFile } from '../../platform/replace-file.js';
import { type ReportOptions, reporterFor } from './reporter.js';

const textOf = (path: string): AsyncIterable<string> =>
  decodeChunks(readBytes(path, Number.POSITIVE_INFINITY));

function isDatabase(path: string): boolean {
  const folder = dataFolder();
  if (!existsSync(path) || !existsSync(folder)) return false;
  return filesOfDatabase(databaseIn(realpathSync(folder)))
    .map((file) => (existsSync(file) ? realpathSync(file) : file))
    .includes(realpathSync(path));
}

/** An empty file, a pipe and a device have nothing to lose. */
async function mayReplace(path: string, prepared: HistoryExport): Promise<boolean> {
  const there = existsSync(path) ? statSync(path) : null;
  return !there?.isFile() || there.size === 0 || prepared.supersedes(textOf(path));
}

async function printAll(lines: AsyncIterable<string>, t: TerminalMessages): Promise<void> {
  for await (const line of lines) {
    if (!(await print(line))) throw new DemineError('cannot-write', t.transfer.outputClosed);
  }
}

async function salvagedPlayer(folder: string): Promise<LocalPlayer> {
  const store = await SalvagedStore.open(folder);
  return { player: await playerOn(store), storeProblem: null, readable: true, close: () => store.close() };
}

/** A damaged database is read page by page, and left as it is. */
export async function exportTo(path: string, options: ReportOptions & { force?: boolean }): Promise<void> {
  const folder = dataFolder();
  const damaged = await isDamaged(folder);
  const { player, storeProblem, readable, close } = await (damaged
    ? salvagedPlayer(folder)
    : loadLocalPlayer());
  const { t, format, warn } = reporterFor(options, player);
  try {
    if (storeProblem && !readable) throw new DemineError('cannot-read', storeProblem(t));
    if (path !== '-' && isDatabase(path)) throw new DemineError('cannot-write', t.transfer.isDatabase(path));
    await player.savedGames.recoverFinishedGames();
    const prepared = await prepareExport(player.history);
    const { report } = prepared;
    if (readNothing(report) || (damaged && report.exported === 0))
      throw new DemineError('cannot-read', t.transfer.nothingRescued(databaseIn(folder)));

    if (path === '-') await printAll(prepared.lines(), t);
    else if (options.force || (await mayReplace(path, prepared)))
      await replaceFile(path, prepared.lines(), OWNER_ONLY);
    else throw new DemineError('cannot-write', t.transfer.wouldLose(path));
    if (damaged) warn(t.transfer.rescued(databaseIn(folder)));
    (path === '-' ? process.stderr : process.stdout).write(
      format([t.exported(report)], [{ ...report, databaseDamaged: damaged }]),
    );
  } finally {
    close();
  }
}

async function importFile(path: string, records: History, t: TerminalMessages): Promise<ImportReport> {
  try {
    return await importHistory(records, textOf(path));
  } catch (error) {
    if (!(error instanceof DemineError))
      throw new DemineError('cannot-write', `Cannot save the games: ${causeOf(error)}.`);
    const refusal = describeImportError(error, t);
    throw refusal ? new DemineError(error.code, `${nameOf(path)}: ${refusal}`) : error;
  }
}

/** Gives the path under which the damaged file is kept. */
async function rebuildDatabase(folder: string, options: ReportOptions): Promise<string> {
  try {
    return await rebuild(folder);
  } catch (error) {
    // The player's language is a setting, and the settings are still in the damaged file.
    const { player, close } = await salvagedPlayer(folder);
    close();
    const { t } = reporterFor(options, player);
    const cause = error instanceof InUseError ? t.transfer.inUse : causeOf(error);
    throw new DemineError('cannot-write', t.transfer.cannotRebuild(databaseIn(folder), cause));
  }
}

/** A damaged database is rebuilt first, as nothing can be written to it safely. */
export async function importFrom(path: string, options: ReportOptions): Promise<void> {
  if (path !== '-' && !existsSync(path))
    throw new DemineError('cannot-read', `Cannot read ${path}: ${causeOf({ code: 'ENOENT' })}.`);
  const folder = dataFolder();
  const kept = (await isDamaged(folder)) ? await rebuildDatabase(folder, options) : null;
  const { player, storeProblem, close } = await loadLocalPlayer();
  const { t, format, warn } = reporterFor(options, player);
  if (kept) warn(t.transfer.rebuilt(databaseIn(folder), kept));
  try {
    if (storeProblem) throw new DemineError('cannot-write', storeProblem(t));
    await player.savedGames.recoverFinishedGames();
    const report = await importFile(path, player.history, t);
    await print(format([t.imported(report)], [report]));
    if (report.missing > 0)
      throw new DemineError('damaged-data', `${nameOf(path)}: ${t.fileCutShort(report.missing)}`);
  } finally {
    close();
  }
}
