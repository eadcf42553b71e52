import type { ElementErrors } from '../../en/errors/element.js';

export const element: ElementErrors = {
  empty: '请设置“rows”或“link”属性，或把各行写在标签里。',
  tooLong: (most) => `内容超过了 ${most} 个字符的上限。`,
  // JSON writes a control character as an escape that can be seen.
  notACell: (row, column, sign, isLayout) =>
    `第 ${row} 行第 ${column} 列是“${JSON.stringify(sign).slice(1, -1)}”。` +
    (isLayout
      ? '含有 * 的是雷图，每格只能是 *（雷）或句点。'
      : '每格只能是数字 0 到 8、句点（未翻开）或 F（旗）。'),
  raggedRow: (row, cells, first) => `各行长度不一：第 1 行有 ${first} 格，第 ${row} 行有 ${cells} 格。`,
  notACount: (given) => `“mines”须是整数，不能是“${given}”。`,
  otherMineCount: (stated, found) => `“mines”是 ${stated}，雷图里却有 ${found} 颗雷。`,
  badStart: (given) => `“start”须是安全格的行和列，如“3,5”，不能是“${given}”。`,
  startOfPosition: '“start”只用于雷图，即用 * 表示雷的棋盘。',
};
