/** `demine records --import`, which also repairs a damaged database. */
import { DemineError } from '../../../engine/errors/error.js';
import { IMPORT_MESSAGES } from '../../../i18n/catalogues/importing.js';
import { COMMAND_ERRORS } from '../../../i18n/en/errors/command.js';
import { STORAGE_ERRORS } from '../../../i18n/en/errors/storage.js';
import { percent } from '../../../i18n/numbers.js';
import { fileNotes, importSummary } from '../../../i18n/sentences/importing.js';
import { importFiles } from '../../../play/import/import.js';
import type { InputFile } from '../../../play/import/input-file.js';
import { matchesName, type Spelling } from '../../../play/import/players.js';
import type { ImportOptions, ImportReport, ReadingProgress } from '../../../play/import/report.js';
import { shortenName } from '../../../play/settings/name.js';
import { databaseIn, dataFolder } from '../../../storage/local/open.js';
import { isDamaged, rebuild } from '../../../storage/local/salvage.js';
import type { OutputFlags } from '../../../terminal/output/printer.js';
import { indent, table, wrap } from '../../../terminal/output/text.js';
import { onEndingSignal } from '../../../terminal/process-signals.js';
import { causeOf, nameOf, print } from '../../platform/files.js';
import { loadErrorWording } from '../../platform/language.js';
import { checkWritable, type LocalPlayer, withLocalPlayer } from '../../platform/local-player.js';
import { ProgressLine } from '../../platform/progress-line.js';
import { inputFilesOf } from './input-files.js';
import { importIdOf } from './stored-games.js';

/** The printed report shows this many players' names, and `--json` lists them all. */
const MAX_NAMES_SHOWN = 10;
const EXIT_NOTHING_READ = 2;

/** Resolves to the path under which the damaged file is kept. */
async function rebuildDatabase(folder: string): Promise<string> {
  try {
    return await rebuild(folder);
  } catch (error) {
    throw new DemineError('cannot-write', STORAGE_ERRORS.cannotRebuild(databaseIn(folder), causeOf(error)));
  }
}

async function importWithProgress(
  player: LocalPlayer,
  paths: readonly string[],
  files: readonly InputFile[],
  options: ImportOptions,
): Promise<ImportReport> {
  const line = process.stderr.isTTY ? new ProgressLine() : null;
  const onProgress = ({ fraction, games }: ReadingProgress): void =>
    line?.show(player.t.transfer.importing(games, fraction === null ? null : percent(fraction)));
  try {
    return await importFiles(player.history, files, { ...options, onProgress });
  } catch (error) {
    if (!(error instanceof DemineError) || error.code === 'cannot-write')
      throw new DemineError('cannot-write', STORAGE_ERRORS.cannotSaveGames(causeOf(error)));
    throw new DemineError(error.code, COMMAND_ERRORS.about(nameOf(paths[0]), error.reason));
  } finally {
    line?.wipe();
  }
}

/** Each spelling is listed by itself, as that is what `--player` takes. */
function namesIn({ players }: ImportReport): Spelling[] {
  return players.flatMap(({ spellings }) => spellings).sort((a, b) => b.games - a.games);
}

function formatNames(names: readonly Spelling[], { t, language }: LocalPlayer): string[] {
  if (names.length === 0) return [];
  const { noName } = IMPORT_MESSAGES[language];
  const rows = names.slice(0, MAX_NAMES_SHOWN).map(({ name, games }) => [String(games), name || noName]);
  const more = names.length > rows.length ? [t.transfer.moreNames(names.length - rows.length)] : [];
  return [t.transfer.namesFound, ...indent([...table(rows, [0]), ...more])];
}

async function printReport(report: ImportReport, importedAt: number, player: LocalPlayer): Promise<void> {
  const { language, t, warn } = player;
  const messages = IMPORT_MESSAGES[language];
  const word = await loadErrorWording();
  for (const note of fileNotes(report, messages, (reason) => word(reason, language))) warn(note);

  const { players: _, failures, ...counts } = report;
  const names = namesIn(report);
  const id = report.added > 0 ? importIdOf(importedAt) : null;
  const json = {
    ...counts,
    failures: failures.map(({ path, reason }) => ({ path, message: word(reason, language) })),
    names,
    id,
  };
  const summary = wrap(importSummary(report, messages), process.stdout.columns || Number.POSITIVE_INFINITY);
  await print(player.formatResult([...summary, ...formatNames(names, player)], [json]));
  if (id && process.stderr.isTTY) warn(t.transfer.howToRemove(id));
}

/** Refuses, after the report, an import that did not bring what was asked for. */
function checkOutcome(report: ImportReport, paths: string[], wanted: string[], player: LocalPlayer): void {
  const { added, known, repaired, skipped, unreadable, missing } = report;
  if (missing > 0) {
    const cut = IMPORT_MESSAGES[player.language].fileCutShort(missing);
    throw new DemineError(
      'damaged-data',
      COMMAND_ERRORS.about(paths.length > 1 ? '--import' : nameOf(paths[0]), cut),
    );
  }
  const names = namesIn(report).map(({ name }) => name);
  const unmatched = wanted.filter((typed) => !names.some((name) => matchesName(typed, name)));
  const tookNone = added + known + repaired === 0;
  if (unmatched.length > 0 && names.length > 0) {
    const shown = names.slice(0, MAX_NAMES_SHOWN);
    throw new DemineError('invalid-option', COMMAND_ERRORS.noSuchPlayer(unmatched[0], shown, names.length));
  }
  if (tookNone && skipped === 0 && unreadable > 0) process.exitCode = EXIT_NOTHING_READ;
}

/** A damaged database is rebuilt first, as nothing can be written to it safely. */
export async function importFrom(
  paths: string[],
  options: OutputFlags & { player?: string[] },
): Promise<void> {
  const cancel = new AbortController();
  const files = [...new Set(paths)].flatMap((path) => inputFilesOf(path, cancel.signal));
  const folder = dataFolder();
  const keptAs = (await isDamaged(folder)) ? await rebuildDatabase(folder) : null;
  await withLocalPlayer(options, async (player) => {
    if (keptAs) player.warn(player.t.transfer.rebuilt(databaseIn(folder), keptAs));
    checkWritable(player);
    await player.savedGames.recoverFinishedGames();

    const wanted = (options.player ?? []).map(shortenName);
    const importedAt = Date.now();
    const stopListening = onEndingSignal((status) => {
      process.exitCode = status;
      cancel.abort();
    });
    const report = await importWithProgress(player, paths, files, {
      importedAt,
      signal: cancel.signal,
      keepsPlayer: (name) => wanted.length === 0 || wanted.some((typed) => matchesName(typed, name)),
    }).finally(stopListening);
    await printReport(report, importedAt, player);
    if (!report.cancelled) checkOutcome(report, paths, wanted, player);
  });
}
