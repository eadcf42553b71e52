import type { EngineErrors } from '../../../engine/errors/error-messages.js';
import type { HouseRule } from '../../../engine/rules.js';
import { play } from '../play.js';

const QUANTITIES = { width: '宽度', height: '高度', 'number of mines': '雷数', spread: '分散布雷的上限' };

const ruleName = (rule: string): string => `“${play.rules[rule as HouseRule]}”`;

export const engine: EngineErrors = {
  outOfRange: (what, least, most, given) =>
    `${QUANTITIES[what]}须为 ${least} 到 ${most} 的整数，不能是 ${given}。`,
  notABoard: (text, levels) =>
    `“${text}”不是棋盘。请使用 ${levels.join('、')}，或“宽x高/雷数”，例如 30x16/99 或 30x20/10%。`,
  notACell: (last, given) => `格子的编号须在 0 到 ${last} 之间，不能是 ${given}。`,
  unknownRule: (name, rules) => `没有“${name}”这条特殊规则。可选的规则有 ${rules.join('、')}。`,
  ruleNotBoolean: (rule) => `规则${ruleName(rule)}的值须为 true 或 false。`,
  rulesExclude: (rule, other) => `规则${ruleName(rule)}和${ruleName(other)}不能同时启用。`,
  spreadExcludesNoGuess: `规则${ruleName('spread')}不能与无猜模式同用。`,
  tooDense: (board, spread, most) =>
    `分散布雷的上限为 ${spread} 时布不下 ${board}：最多只能布 ${most} 颗雷。`,
  nameTooLong: (most) => `名字最多 ${most} 个字符。`,
  noLayout: '录像翻开了格子，却不含雷的位置。',
  tooManyMouseEvents: (most) => `这局需要的鼠标事件超过了 ${most} 个。`,
};
