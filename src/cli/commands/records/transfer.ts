/** `demine records --export` and `--import`, which also rescue and repair a damaged database. */
import { existsSync, realpathSync } from 'node:fs';
import { DemineError } from '../../../engine/errors/error.js';
import { decodeChunks } from '../../../formats/encoding/text.js';
import { COMMAND_ERRORS } from '../../../i18n/en/errors/command.js';
import { STORAGE_ERRORS } from '../../../i18n/en/errors/storage.js';
import { type HistoryExport, prepareExport, readNothing } from '../../../play/history/export.js';
import { type ImportReport, importHistory } from '../../../play/history/import.js';
import { databaseIn, dataFolder } from '../../../storage/local/open.js';
import { isDamaged, rebuild, SalvagedStore } from '../../../storage/local/salvage.js';
import { filesOfDatabase, OWNER_ONLY } from '../../../storage/sqlite/files.js';
import type { OutputFlags } from '../../../terminal/output/printer.js';
import { causeOf, nameOf, print, readBytes, refuseUnreadableFile, statusOf } from '../../platform/files.js';
import {
  checkReadable,
  checkWritable,
  type LocalPlayer,
  withLocalPlayer,
} from '../../platform/local-player.js';
import { replaceFile } from '../../platform/replace-file.js';

const textOf = (path: string): AsyncIterable<string> => decodeChunks(readBytes(path, Infinity));

function isDatabase(path: string): boolean {
  const folder = dataFolder();
  if (!existsSync(path) || !existsSync(folder)) return false;
  return filesOfDatabase(databaseIn(realpathSync(folder)))
    .map((file) => (existsSync(file) ? realpathSync(file) : file))
    .includes(realpathSync(path));
}

/** Whether the export holds all that the file does. An empty file, a pipe and a device have nothing to lose. */
async function mayReplace(path: string, prepared: HistoryExport): Promise<boolean> {
  const existing = statusOf(path);
  return !existing?.isFile() || existing.size === 0 || prepared.supersedes(textOf(path));
}

/** A damaged database is read page by page, and left as it is. */
export async function exportTo(path: string, options: OutputFlags & { force?: boolean }): Promise<void> {
  const folder = dataFolder();
  const damaged = await isDamaged(folder);
  const store = damaged ? await SalvagedStore.open(folder) : undefined;
  await withLocalPlayer({ ...options, store }, async (player) => {
    const { t } = player;
    checkReadable(player);
    if (path !== '-' && isDatabase(path))
      throw new DemineError('cannot-write', COMMAND_ERRORS.exportIsDatabase(path));
    await player.savedGames.recoverFinishedGames();
    const prepared = await prepareExport(player.history);
    const { report } = prepared;
    if (readNothing(report) || (damaged && report.exported === 0))
      throw new DemineError('cannot-read', STORAGE_ERRORS.nothingRescued(databaseIn(folder)));

    if (path === '-') {
      for await (const line of prepared.lines())
        if (!(await print(line))) throw new DemineError('cannot-write', COMMAND_ERRORS.exportClosed);
    } else if (options.force || (await mayReplace(path, prepared)))
      await replaceFile(path, prepared.lines(), OWNER_ONLY);
    else throw new DemineError('cannot-write', COMMAND_ERRORS.exportWouldLose(path));
    if (damaged) player.warn(t.transfer.rescued(databaseIn(folder)));
    const summary = player.formatResult([t.exported(report)], [{ ...report, databaseDamaged: damaged }]);
    (path === '-' ? process.stderr : process.stdout).write(summary);
  });
}

async function importFile(path: string, { history }: LocalPlayer): Promise<ImportReport> {
  try {
    return await importHistory(history, textOf(path));
  } catch (error) {
    if (!(error instanceof DemineError))
      throw new DemineError('cannot-write', STORAGE_ERRORS.cannotSaveGames(causeOf(error)));
    // An error in reading the file names it already.
    if (error.code === 'cannot-read') throw error;
    throw new DemineError(error.code, COMMAND_ERRORS.about(nameOf(path), error.reason));
  }
}

/** Resolves to the path under which the damaged file is kept. */
async function rebuildDatabase(folder: string): Promise<string> {
  try {
    return await rebuild(folder);
  } catch (error) {
    throw new DemineError('cannot-write', STORAGE_ERRORS.cannotRebuild(databaseIn(folder), causeOf(error)));
  }
}

/** A damaged database is rebuilt first, as nothing can be written to it safely. */
export async function importFrom(path: string, options: OutputFlags): Promise<void> {
  if (path !== '-' && !existsSync(path)) refuseUnreadableFile(path, { code: 'ENOENT' });
  const folder = dataFolder();
  const keptAs = (await isDamaged(folder)) ? await rebuildDatabase(folder) : null;
  await withLocalPlayer(options, async (player) => {
    const { t } = player;
    if (keptAs) player.warn(t.transfer.rebuilt(databaseIn(folder), keptAs));
    checkWritable(player);
    await player.savedGames.recoverFinishedGames();
    const report = await importFile(path, player);
    await print(player.formatResult([t.imported(report)], [report]));
    if (report.missing > 0)
      throw new DemineError(
        'damaged-data',
        COMMAND_ERRORS.about(nameOf(path), t.fileCutShort(report.missing)),
      );
  });
}
