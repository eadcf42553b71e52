import type { RANGE_MESSAGES } from '../../../generator/range-errors.js';

export const range: typeof RANGE_MESSAGES = {
  tooHigh: (most, usual) => `这种棋盘的 3BV 不可能超过 ${most}，通常为 ${usual}。`,
  tooLow: (least, usual) => `这种棋盘的 3BV 不会低于 ${least}，通常为 ${usual}。`,
  notFound: (wanted, usual, noGuess) =>
    `没能生成 3BV 为 ${wanted} 的${noGuess ? '无猜' : ''}棋盘。这种棋盘的 3BV 通常为 ${usual}。`,
  unreadable: '请输入范围，例如 100-120、200+ 或 <=30。',
  reversed: (wanted) => `较小的数要写在前面：${wanted}。`,
};
