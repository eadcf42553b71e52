/** `demine records` prints the statistics and the halls of fame, or exports or imports the history. */
import { type Command, Option } from 'commander';
import { type Board, levelOf, makeBoard, parseBoard, sameBoard } from '../../../engine/board.js';
import { invalidOption } from '../../../engine/error.js';
import { hallOfFame } from '../../../play/history/hall-of-fame.js';
import { type Category, categoriesOf, statisticsOf } from '../../../play/history/statistics.js';
import type { OutputFlags } from '../../../terminal/output/printer.js';
import { paragraphs } from '../../../terminal/output/text.js';
import { formatCategory } from '../../../terminal/reports/records.js';
import {
  BOARD_HELP,
  checkServerFlags,
  keyOption,
  languageOption,
  modeOption,
  nameOption,
  serverOption,
  wholeNumber,
} from '../../arguments.js';
import { print } from '../../platform/files.js';
import { type LocalPlayer, storedHistory, withLocalPlayer } from '../../platform/local-player.js';
import type { SharedHallOptions } from './shared-hall.js';

interface Options extends SharedHallOptions, OutputFlags {
  export?: string;
  import?: string;
  force?: boolean;
}

function categoryAsJson({ board, mode, games }: Category): object {
  const hall = hallOfFame(games).map(({ name, time, date }) => ({ name, time, date: new Date(date) }));
  return { board: makeBoard(board), level: levelOf(board), mode, ...statisticsOf(games), hallOfFame: hall };
}

async function listLocal(player: LocalPlayer, board: Board | undefined, { mode }: Options): Promise<void> {
  const { t, formatResult, warn } = player;
  const { games, damaged, newer } = await storedHistory(player);
  const categories = categoriesOf(
    games.filter((game) => (!board || sameBoard(game.board, board)) && (!mode || game.mode === mode)),
  );
  const lines = paragraphs(categories.map((category) => formatCategory(category, t)));
  if (lines.length === 0 && damaged + newer === 0) lines.push(t.noRecords);
  await print(formatResult(lines, categories.map(categoryAsJson)));
  if (damaged) warn(t.damagedRecords(damaged));
  if (newer) warn(t.newerRecords(newer));
}

async function records(boardText: string | undefined, options: Options): Promise<void> {
  checkServerFlags(options, 'name', 'key', 'week', 'page', 'showKey', 'deleteName');
  const board = boardText === undefined ? undefined : parseBoard(boardText);
  if ((board || options.mode) && (options.export ?? options.import) !== undefined)
    invalidOption('An export or import is of every game, so it takes no board or mode.');
  if (options.export !== undefined) return (await import('./transfer.js')).exportTo(options.export, options);
  if (options.force) invalidOption('--force is for --export.');
  if (options.import !== undefined)
    return (await import('./transfer.js')).importFrom(options.import, options);
  await withLocalPlayer(options, async (player) => {
    if (!options.server) return listLocal(player, board, options);
    const { querySharedHall } = await import('./shared-hall.js');
    await print(await querySharedHall(player, board, options));
  });
}

export function addRecords(program: Command): void {
  program
    .command('records')
    .description('print the hall of fame and statistics, or export or import them')
    .argument('[board]', `only this one: ${BOARD_HELP}`)
    .addOption(modeOption('only this mode'))
    .option('--export <file>', 'write every game to a file that the web game imports; - is standard output')
    .option('--force', 'with --export: replace the file even if it holds something that the export does not')
    .addOption(
      new Option(
        '--import <file>',
        'add the games of an exported file, and repair damaged ones; - is standard input',
      ).conflicts('export'),
    )
    .addOption(serverOption('list the hall of fame of this demine serve').conflicts(['import', 'export']))
    .option('--week', "with --server: this week's times")
    .option('--page <number>', 'with --server: a later page', wholeNumber(1, 1_000_000))
    .addOption(nameOption())
    .addOption(keyOption())
    .option('--show-key', 'with --server: print the key that carries your name to another device')
    .option('--delete-name <name>', 'with --server: delete your name and its games there, for good')
    .option('--json', 'print one JSON object a line')
    .addOption(languageOption())
    .option('--ascii', 'use no Unicode')
    .addHelpText(
      'after',
      `
Examples:
  demine records expert
  demine records expert --server http://club:3016 --week
  demine records --export games.jsonl
  demine records --import ~/Downloads/demine-2026-01-31.jsonl`,
    )
    .action(records);
}
