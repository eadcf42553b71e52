/** `demine progress` prints a report on each board and mode, or lists the games. */
import { levelOf, makeBoard, parseBoard } from '../../../engine/board.js';
import type { Mode } from '../../../engine/rules.js';
import { PROGRESS_MESSAGES } from '../../../i18n/catalogues/progress.js';
import { categoriesOf, mostPlayedFirst } from '../../../play/history/statistics.js';
import type { OutputFlags } from '../../../terminal/output/printer.js';
import { indent, table } from '../../../terminal/output/text.js';
import { print } from '../../platform/files.js';
import {
  type LocalPlayer,
  storedHistory,
  withLocalPlayer,
  withStoredGames,
} from '../../platform/local-player.js';
import { type ListOptions, printGames } from './games.js';
import { printReports } from './reports.js';

interface Options extends OutputFlags, ListOptions {
  mode?: Mode;
  games?: boolean;
  techniques: boolean;
}

/** Says which boards and modes do have games. Other programs' Beginner, for one, is `beginner-8x8` here. */
async function printPlayed(player: LocalPlayer): Promise<void> {
  const categories = mostPlayedFirst(categoriesOf((await storedHistory(player)).games));
  const rows = categories.map(({ board, mode, games }) => [
    `${levelOf(board) ?? makeBoard(board)} --mode ${mode}`,
    player.t.gameCount(games.length),
  ]);
  const played = [PROGRESS_MESSAGES[player.language].playedElsewhere, ...indent(table(rows, [1]))];
  await print(player.format(...(rows.length > 0 ? played : [player.t.noRecords])));
}

export async function runProgress(boardText: string | undefined, options: Options): Promise<void> {
  const board = boardText === undefined ? undefined : parseBoard(boardText);
  await withLocalPlayer(options, (player) =>
    withStoredGames(player, { board, mode: options.mode }, (games) => {
      if (games.length === 0 && !options.json && !options.csv) return printPlayed(player);
      return (options.games ? printGames : printReports)(player, games, options);
    }),
  );
}
