/** The lines of the game menu that are built from several messages. */

import type { Board } from '../../engine/board.js';
import { mostMines, type Variant } from '../../engine/deal.js';
import type { HouseRules } from '../../engine/rules.js';
import { whyNotDealt } from '../../generator/range-errors.js';
import type { SavedGame } from '../../play/game/saving/saved-games.js';
import { spreadLimitsFor } from '../../play/settings/spread-limits.js';
import type { CommonMessages } from '../en/common.js';

/** Returns a saved game's board and mode, and then its time so far and when it was begun. */
export function describeSavedGame(
  { recording, time }: SavedGame,
  t: CommonMessages,
): [name: string, state: string] {
  const { board, mode, day, date } = recording;
  const begun = new Intl.DateTimeFormat(t.locale, { dateStyle: 'medium', timeStyle: 'short' }).format(date);
  return [
    `${t.boardName(board)} · ${day === undefined ? t.modes[mode] : t.dailyBoard}`,
    `${time === null ? t.notStarted : t.time(time)} · ${begun}`,
  ];
}

/** Says that the board has more mines than the Spread rule can place. Returns null if they fit. */
export function tooDenseMessage(board: Board, rules: HouseRules, t: CommonMessages): string | null {
  const most = mostMines(board, rules);
  if (!rules.spread || board.mines <= most) return null;
  return t.tooDense(board, rules.spread, most, spreadLimitsFor(board).at(0));
}

/** Says why the search for a game's layout has failed. */
export function cannotDealMessage(variant: Variant, t: CommonMessages): string {
  return variant.threeBVRange ? whyNotDealt(variant, variant.threeBVRange, t.range) : t.cannotDeal;
}
