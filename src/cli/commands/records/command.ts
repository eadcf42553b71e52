import { type Command, Option } from 'commander';
import { type Board, levelOf, makeBoard, parseBoard, sameBoard } from '../../../engine/board.js';
import { DemineError } from '../../../engine/error.js';
import type { Category } from '../../../play/history/statistics.js';
import { categoriesOf, hallOfFame, statisticsOf } from '../../../play/history/statistics.js';
import { categoryInLines } from '../../../terminal/game/phrases.js';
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
import type { HallOptions } from '../../platform/hall-account.js';
import { type LocalPlayer, loadLocalPlayer, storedHistory } from '../../platform/local-player.js';
import { type ReportOptions, reporterFor } from './reporter.js';

interface Options extends HallOptions, ReportOptions {
  export?: string;
  import?: string;
  force?: boolean;
}

function categoryAsJson({ board, mode, games }: Category): object {
  const hall = hallOfFame(games).map(({ name, time, date }) => ({
    name,
    time,
    date: new Date(date).toISOString(),
  }));
  return { board: makeBoard(board), level: levelOf(board), mode, ...statisticsOf(games), hallOfFame: hall };
}

async function listShared(local: LocalPlayer, board: Board | undefined, options: Options): Promise<void> {
  const { t, format, warn } = reporterFor(options, local.player);
  // A name would be lost if its secret could not be kept.
  if (local.storeProblem && options.name !== undefined)
    throw new DemineError('cannot-write', local.storeProblem(t));
  const { hallRecords } = await import('../../platform/hall-account.js');
  const { lines, objects } = await hallRecords(local.player, board, options, t, warn);
  await print(format(lines, objects));
}

async function listLocal(local: LocalPlayer, board: Board | undefined, options: Options): Promise<void> {
  const { t, format, warn } = reporterFor(options, local.player);
  const { games, damaged, newer } = await storedHistory(local, t);
  const wanted = games.filter(
    (game) => sameBoard(game.board, board ?? game.board) && game.mode === (options.mode ?? game.mode),
  );
  const categories = categoriesOf(wanted);
  const lines = categories.flatMap((category) => ['', ...categoryInLines(category, t)]).slice(1);
  if (lines.length === 0 && damaged + newer === 0) lines.push(t.noRecords);
  await print(format(lines, categories.map(categoryAsJson)));
  if (damaged) warn(t.damagedRecords(damaged));
  if (newer) warn(t.newerRecords(newer));
}

async function records(boardText: string | undefined, options: Options): Promise<void> {
  checkServerFlags(options, 'name', 'key', 'week', 'page', 'showKey', 'deleteName');
  const board = boardText === undefined ? undefined : parseBoard(boardText);
  if ((board || options.mode) && (options.export ?? options.import) !== undefined) {
    throw new DemineError(
      'invalid-option',
      'An export or import is of every game, so it takes no board or mode.',
    );
  }
  if (options.export !== undefined) return (await import('./transfer.js')).exportTo(options.export, options);
  if (options.force) throw new DemineError('invalid-option', '--force is for --export.');
  if (options.import !== undefined)
    return (await import('./transfer.js')).importFrom(options.import, options);
  const local = await loadLocalPlayer();
  await (options.server ? listShared : listLocal)(local, board, options).finally(local.close);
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
