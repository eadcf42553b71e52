/** `demine records --list-imports` and `--delete`. */
import { invalidOption } from '../../../engine/errors/error.js';
import { IMPORT_MESSAGES } from '../../../i18n/catalogues/importing.js';
import { COMMAND_ERRORS } from '../../../i18n/en/errors/command.js';
import { importOrigin } from '../../../i18n/sentences/importing.js';
import { listImports } from '../../../play/import/past-imports.js';
import { table } from '../../../terminal/output/text.js';
import { formatDate } from '../../../terminal/reports/records.js';
import { print } from '../../platform/files.js';
import { findGameId } from '../../platform/game-ids.js';
import { checkWritable, type LocalPlayer, storedHistory } from '../../platform/local-player.js';

export function importIdOf(importedAt: number): string {
  return `import-${importedAt}`;
}

export async function printImports(player: LocalPlayer): Promise<void> {
  const { t, language } = player;
  const imports = listImports((await storedHistory(player)).games).reverse();
  const rows = imports.map((past) => [
    importIdOf(past.importedAt),
    formatDate(past.importedAt),
    t.gameCount(past.ids.length),
    importOrigin(past, IMPORT_MESSAGES[language]),
  ]);
  const objects = imports.map(({ importedAt, ids, programs }) => ({
    id: importIdOf(importedAt),
    date: new Date(importedAt),
    games: ids.length,
    programs,
  }));
  await print(player.formatResult(rows.length > 0 ? table(rows, [2]) : [t.transfer.noImports], objects));
}

/** Takes the ids of games and of imports. It deletes nothing if one of them is unknown. */
export async function deleteGames(player: LocalPlayer, ids: readonly string[]): Promise<void> {
  checkWritable(player);
  const { games } = await storedHistory(player);
  const imports = new Map(listImports(games).map((past) => [importIdOf(past.importedAt), past.ids]));
  const stored = await player.history.store.readGameIds();
  const toDelete = new Set(
    ids.flatMap(
      (id) => imports.get(id) ?? findGameId(id, stored) ?? invalidOption(COMMAND_ERRORS.noSuchId(id)),
    ),
  );
  await player.history.remove([...toDelete]);
  // A listing takes the deleted games out of its cache.
  await storedHistory(player);
  await print(player.formatResult([player.t.transfer.deleted(toDelete.size)], [{ deleted: toDelete.size }]));
}
