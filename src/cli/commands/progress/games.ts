/** `demine progress --games`: the history, filtered and sorted, as a table, as JSON or as CSV. */
import { invalidOption } from '../../../engine/errors/error.js';
import { PROGRESS_MESSAGES } from '../../../i18n/catalogues/progress.js';
import { COMMAND_ERRORS } from '../../../i18n/en/errors/command.js';
import { categoriesOf } from '../../../play/history/statistics.js';
import type { Summary } from '../../../play/history/summary.js';
import { gameFields, historyCsv } from '../../../play/progress/history-csv.js';
import {
  filterGames,
  firstOrderBy,
  programsOf,
  type SortKey,
  sortGames,
} from '../../../play/progress/history-query.js';
import { paragraphs } from '../../../terminal/output/text.js';
import { formatGames } from '../../../terminal/reports/progress/games.js';
import { localOffset } from '../../../terminal/reports/records.js';
import { print } from '../../platform/files.js';
import type { LocalPlayer } from '../../platform/local-player.js';

export interface ListOptions {
  won?: boolean;
  /** False after `--no-flags`. */
  flags: boolean;
  hideRestarts?: boolean;
  program?: string;
  from?: number;
  to?: number;
  sort?: SortKey;
  reverse?: boolean;
  csv?: boolean;
  json?: boolean;
}

/** A name that no game has is more likely mistyped than a wish for an empty list. */
function findProgram(typed: string, games: readonly Summary[]): string {
  const programs = programsOf(games);
  const fold = (name: string): string => name.normalize('NFKC').trim().toLowerCase();
  const found = programs.find((program) => fold(program) === fold(typed));
  if (!found && games.length > 0) invalidOption(COMMAND_ERRORS.noSuchProgram(typed, programs));
  return found ?? typed;
}

export async function printGames(
  player: LocalPlayer,
  games: readonly Summary[],
  options: ListOptions,
): Promise<void> {
  const { won, flags, hideRestarts, from, to } = options;
  const program = options.program === undefined ? undefined : findProgram(options.program, games);
  const filter = { won, noFlags: !flags, hideQuickRestarts: hideRestarts, program, from, to };
  const { by, descending } = firstOrderBy(options.sort ?? 'date');
  const order = { by, descending: descending !== Boolean(options.reverse) };
  const listed = sortGames(filterGames(games, filter, localOffset), order);

  if (options.csv) await print(historyCsv(listed, localOffset).join(''));
  else if (options.json)
    await print(
      player.formatResult(
        [],
        listed.map((game) => gameFields(game, localOffset)),
      ),
    );
  else {
    const t = { ...player.t, ...PROGRESS_MESSAGES[player.language] };
    const tables = categoriesOf(listed).map((category) => formatGames(category, t));
    await print(
      player.formatResult(tables.length > 0 ? paragraphs([...tables, [t.idTip]]) : [t.noMatch], []),
    );
  }
}
