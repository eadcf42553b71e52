/** The lines of the game menu that are built from several messages. */

import type { Board } from '../../engine/board.js';
import { mostMines } from '../../engine/deal.js';
import type { HouseRules } from '../../engine/rules.js';
import type { SavedGame } from '../../play/game/saved-games.js';
import type { CommonMessages } from '../en/common.js';

/** Returns a saved game's board and mode, and then its time so far and when it was begun. */
export function describeSavedGame(
  { recording, time }: SavedGame,
  t: CommonMessages,
): [name: string, state: string] {
  const { board, mode, origin, date } = recording;
  const begun = new Intl.DateTimeFormat(t.locale, { dateStyle: 'medium', timeStyle: 'short' }).format(date);
  return [
    origin === 'daily' ? t.daily.name : `${t.boardName(board)} · ${t.modes[mode].name}`,
    `${time === null ? t.notStarted : t.time(time)} · ${begun}`,
  ];
}

/** Says that the board has more mines than the Spread rule can place. Returns null if they fit. */
export function tooDenseMessage(board: Board, rules: HouseRules, t: CommonMessages): string | null {
  const most = mostMines(board, rules);
  return rules.spread && board.mines > most ? t.tooDense(board, rules.spread, most) : null;
}
