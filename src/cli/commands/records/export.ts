/** `demine records --export`, which also rescues the games of a damaged database. */
import { existsSync, realpathSync } from 'node:fs';
import { DemineError } from '../../../engine/errors/error.js';
import { decodeChunks } from '../../../formats/encoding/text.js';
import { COMMAND_ERRORS } from '../../../i18n/en/errors/command.js';
import { STORAGE_ERRORS } from '../../../i18n/en/errors/storage.js';
import { type HistoryExport, prepareExport, readNothing } from '../../../play/history/file/export.js';
import { databaseIn, dataFolder } from '../../../storage/local/open.js';
import { isDamaged, SalvagedStore } from '../../../storage/local/salvage.js';
import { filesOfDatabase, OWNER_ONLY } from '../../../storage/sqlite/files.js';
import type { OutputFlags } from '../../../terminal/output/printer.js';
import { print, readBytes, statusOf } from '../../platform/files.js';
import { checkReadable, withLocalPlayer } from '../../platform/local-player.js';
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
