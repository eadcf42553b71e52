import { existsSync, realpathSync, writeFileSync } from 'node:fs';
import { type Command, Option } from 'commander';
import { levelOf, makeBoard, parseBoard, sameBoard } from '../engine/board.js';
import { DemineError } from '../engine/error.js';
import { decodeText } from '../formats/text.js';
import type { Language } from '../i18n/language.js';
import { importRefusal } from '../i18n/phrases.js';
import type { TerminalMessages } from '../i18n/terminal.js';
import { type ExportReport, exportHistory, importHistory, MAX_ARCHIVE_MEGABYTES } from '../play/archive.js';
import { hallOfFame, statisticsOf } from '../play/history.js';
import type { Records } from '../play/records.js';
import { databaseIn, dataFolder } from '../storage/open.js';
import { asciiText, displayOf, messagesFor } from '../terminal/display.js';
import { printable } from '../terminal/text.js';
import { type Category, categoriesOf, categoryInLines } from '../terminal/words.js';
import {
  BOARD_HELP,
  checkServerFlags,
  keyOption,
  languageOption,
  modeOption,
  nameOption,
  serverOption,
  wholeNumber,
} from './arguments.js';
import { causeOf, nameOf, print, readBytes, replaceFile } from './files.js';
import { loadPlayer } from './local-player.js';
import type { HallOptions } from './membership.js';

interface Options extends HallOptions {
  export?: string;
  import?: string;
  json?: boolean;
  lang?: Language;
  ascii?: boolean;
}

async function exportTo(path: string, records: Records): Promise<ExportReport> {
  if (path === '-') return exportHistory(records, print);
  const database = databaseIn(dataFolder());
  const place = existsSync(path) ? realpathSync(path) : path;
  if (existsSync(database) && place.startsWith(realpathSync(database)))
    throw new DemineError('cannot-write', `Cannot write ${path}: it is the database itself.`);
  return replaceFile(path, (file) => exportHistory(records, (line) => writeFileSync(file, line)));
}

async function importFrom(
  path: string,
  records: Records,
  t: TerminalMessages,
): ReturnType<typeof importHistory> {
  try {
    return await importHistory(records, {
      size: 0,
      text: decodeText(readBytes(path, MAX_ARCHIVE_MEGABYTES)),
    });
  } catch (error) {
    if (!(error instanceof DemineError))
      throw new DemineError('cannot-write', `Cannot save the games: ${causeOf(error)}.`);
    const refusal = importRefusal(error, t);
    throw refusal ? new DemineError(error.code, `${nameOf(path)}: ${refusal}`) : error;
  }
}

function categoryAsJson({ board, mode, games }: Category): object {
  const hall = hallOfFame(games).map(({ name, time, date }) => ({
    name,
    time,
    date: new Date(date).toISOString(),
  }));
  return { board: makeBoard(board), level: levelOf(board), mode, ...statisticsOf(games), hallOfFame: hall };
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
  const { player, trouble, readable, close } = await loadPlayer();
  const display = displayOf(options);
  const t = messagesFor(display, { language: options.lang ?? player.settings.language });
  const text = (lines: string[]): string =>
    lines.map((line) => `${printable(line, asciiText(display, t))}\n`).join('');
  const json = (objects: object[]): string => objects.map((object) => `${JSON.stringify(object)}\n`).join('');
  try {
    if (options.server) {
      // A name would be lost if its secret could not be kept.
      if (trouble && options.name !== undefined) throw new DemineError('cannot-write', trouble(t));
      const { lines, objects } = await (await import('./membership.js')).hallRecords(
        player,
        board,
        options,
        t,
      );
      await print(options.json ? json(objects) : text(lines));
      return;
    }
    if (trouble && (!readable || options.import !== undefined))
      throw new DemineError('cannot-read', trouble(t));
    // This files a win that a crash left unfiled.
    if (!trouble) await player.resume(() => false);

    if (options.import !== undefined) {
      const report = await importFrom(options.import, player.records, t);
      await print(options.json ? json([report]) : text([t.imported(report)]));
    } else if (options.export !== undefined) {
      const report = await exportTo(options.export, player.records);
      const said = options.json ? json([report]) : text([t.exported(report)]);
      (options.export === '-' ? process.stderr : process.stdout).write(said);
    } else {
      const { games, damaged, newer } = await player.records.history();
      const wanted = games.filter(
        (game) => sameBoard(game.board, board ?? game.board) && game.mode === (options.mode ?? game.mode),
      );
      const categories = categoriesOf(wanted);
      const lines = categories.flatMap((category) => ['', ...categoryInLines(category, t)]).slice(1);
      await print(
        options.json ? json(categories.map(categoryAsJson)) : text(lines.length > 0 ? lines : [t.noRecords]),
      );
      process.stderr.write(
        text([...(damaged ? [t.damagedRecords(damaged)] : []), ...(newer ? [t.newerRecords(newer)] : [])]),
      );
    }
  } finally {
    close();
  }
}

export function addRecords(program: Command): void {
  program
    .command('records')
    .description('print the hall of fame and statistics, or export or import them')
    .argument('[board]', `only this one: ${BOARD_HELP}`)
    .addOption(modeOption('only this mode'))
    .option('--export <file>', 'write every game to a file that the web game imports; - is standard output')
    .addOption(
      new Option('--import <file>', 'add the games of an exported file; - is standard input').conflicts(
        'export',
      ),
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
