/** Which limits of the Spread rule leave room for a board's mines, and switching rules with that in mind. */
import type { Board } from '../../engine/board.js';
import { mostMines } from '../../engine/deal.js';
import {
  DEFAULT_SPREAD,
  type HouseRule,
  type HouseRules,
  MAX_SPREAD,
  toggleRule,
} from '../../engine/rules.js';

/** The limits that fit, from the lowest. There are none for a board that is almost all mines. */
export function spreadLimitsFor(board: Board): number[] {
  const limits = Array.from({ length: MAX_SPREAD }, (_, at) => at + 1);
  return limits.filter((spread) => board.mines <= mostMines(board, { spread }));
}

/** The usual limit, or the lowest above it that fits. If none fits it is the highest, for an error to name. */
export function defaultSpreadFor(board: Board): number {
  return spreadLimitsFor(board).find((limit) => limit >= DEFAULT_SPREAD) ?? MAX_SPREAD;
}

/** Like `toggleRule`, but Spread comes on with a limit that suits the board. */
export function toggleRuleFor(board: Board, rules: HouseRules, rule: HouseRule): HouseRules {
  const toggled = toggleRule(rules, rule);
  return rule === 'spread' && toggled.spread ? { ...toggled, spread: defaultSpreadFor(board) } : toggled;
}
