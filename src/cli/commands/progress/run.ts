/** `demine progress` prints a report on each board and mode, or lists the games. */
import { parseBoard } from '../../../engine/board.js';
import type { Mode } from '../../../engine/rules.js';
import type { OutputFlags } from '../../../terminal/output/printer.js';
import { withLocalPlayer, withStoredGames } from '../../platform/local-player.js';
import { type ListOptions, printGames } from './games.js';
import { printReports } from './reports.js';

interface Options extends OutputFlags, ListOptions {
  mode?: Mode;
  games?: boolean;
  techniques: boolean;
}

export async function runProgress(boardText: string | undefined, options: Options): Promise<void> {
  const board = boardText === undefined ? undefined : parseBoard(boardText);
  const print = options.games ? printGames : printReports;
  await withLocalPlayer(options, (player) =>
    withStoredGames(player, { board, mode: options.mode }, (games) => print(player, games, options)),
  );
}
