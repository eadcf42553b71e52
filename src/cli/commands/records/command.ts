/** `demine records` prints the statistics and the halls of fame, or exports, imports or deletes games. */
import { type Command, Option } from 'commander';
import { type Board, levelOf, makeBoard, parseBoard } from '../../../engine/board.js';
import { invalidOption } from '../../../engine/errors/error.js';
import { USAGE_ERRORS } from '../../../i18n/en/errors/usage.js';
import type { HelpMessages } from '../../../i18n/en/terminal/help.js';
import { bestTimes } from '../../../play/history/best-times.js';
import { type Category, categoriesOf, statisticsOf } from '../../../play/history/statistics.js';
import type { OutputFlags } from '../../../terminal/output/printer.js';
import { paragraphs } from '../../../terminal/output/text.js';
import { formatCategory } from '../../../terminal/reports/records.js';
import {
  checkServerFlags,
  keyOption,
  modeOption,
  nameOption,
  serverOption,
  wholeNumber,
} from '../../arguments.js';
import { examples } from '../../help.js';
import { print } from '../../platform/files.js';
import { type LocalPlayer, withLocalPlayer, withStoredGames } from '../../platform/local-player.js';
import type { SharedHallOptions } from './shared-hall.js';

interface Options extends SharedHallOptions, OutputFlags {
  export?: string;
  import?: string[];
  player?: string[];
  listImports?: boolean;
  delete?: string[];
  force?: boolean;
}

function categoryAsJson({ board, mode, games }: Category): object {
  const hall = bestTimes(games).map(({ name, time, date, source }) => ({
    name,
    time,
    date: new Date(date),
    program: source?.program,
  }));
  return { board: makeBoard(board), level: levelOf(board), mode, ...statisticsOf(games), hallOfFame: hall };
}

function listLocal(player: LocalPlayer, board: Board | undefined, { mode }: Options): Promise<void> {
  const { t, formatResult } = player;
  return withStoredGames(player, { board, mode }, (games, leftOut) => {
    const categories = categoriesOf(games);
    const lines = paragraphs(categories.map((category) => formatCategory(category, t)));
    if (lines.length === 0 && leftOut === 0) lines.push(t.noRecords);
    return print(formatResult(lines, categories.map(categoryAsJson)));
  });
}

async function records(boardText: string | undefined, options: Options): Promise<void> {
  checkServerFlags(options, 'name', 'key', 'week', 'page', 'showKey', 'deleteName');
  const board = boardText === undefined ? undefined : parseBoard(boardText);
  if ((board || options.mode) && (options.export ?? options.import) !== undefined)
    invalidOption(USAGE_ERRORS.transferIsWhole);
  if ((board || options.mode) && (options.delete || options.listImports))
    invalidOption(USAGE_ERRORS.takesNoBoard(options.delete ? '--delete' : '--list-imports'));
  if (options.player && !options.import) invalidOption(USAGE_ERRORS.onlyFor('--player', '--import'));
  if (options.export !== undefined) return (await import('./export.js')).exportTo(options.export, options);
  if (options.force) invalidOption(USAGE_ERRORS.onlyFor('--force', '--export'));
  if (options.import) return (await import('./import.js')).importFrom(options.import, options);
  await withLocalPlayer(options, async (player) => {
    if (options.listImports || options.delete) {
      const { deleteGames, printImports } = await import('./stored-games.js');
      return options.delete ? deleteGames(player, options.delete) : printImports(player);
    }
    if (!options.server) return listLocal(player, board, options);
    const { querySharedHall } = await import('./shared-hall.js');
    await print(await querySharedHall(player, board, options));
  });
}

export function addRecords(program: Command, t: HelpMessages): void {
  program
    .command('records')
    .description(t.records.about)
    .argument('[board]', t.records.board)
    .addOption(modeOption(t.records.mode))
    .option('--export <file>', t.records.export)
    .option('--force', t.records.force)
    .addOption(new Option('--import <path...>', t.records.import).conflicts('export'))
    .option('--player <name>', t.records.player, (name, names: string[] = []) => [...names, name])
    .addOption(new Option('--list-imports', t.records.listImports).conflicts(['export', 'import']))
    .addOption(
      new Option('--delete <id...>', t.records.delete).conflicts(['export', 'import', 'listImports']),
    )
    .addOption(serverOption(t.records.server).conflicts(['import', 'export', 'listImports', 'delete']))
    .option('--week', t.records.week)
    .option('--page <number>', t.records.page, wholeNumber(1, 1_000_000))
    .addOption(nameOption(t.shared.name))
    .addOption(keyOption(t.shared.key))
    .option('--show-key', t.records.showKey)
    .option('--delete-name <name>', t.records.deleteName)
    .option('--json', t.shared.jsonLines)
    .option('--ascii', t.shared.ascii)
    .addHelpText(
      'after',
      examples(
        'demine records expert',
        'demine records expert --server http://club:3016 --week',
        'demine records --export games.jsonl',
        'demine records --import ~/Downloads/demine-2026-01-31.jsonl',
        'demine records --import replays/ old.zip --player "Ada Lovelace"',
        'demine records --list-imports',
      ),
    )
    .action(records);
}
