import type { PlacedClue, SolverErrors } from '../../../solver/error-messages.js';
import { review } from '../review.js';

const placed = ({ clue, row, column }: PlacedClue): string => `第 ${row} 行第 ${column} 列的 ${clue}`;

export const solver: SolverErrors = {
  impossibleTotal: (mines) => `这个局面不可能出现：总雷数为 ${mines} 时，无法满足所有数字。`,
  impossibleClue: (clue) => `这个局面不可能出现：${placed(clue)} 无法满足。`,
  conflictNear: (clue) => `这个局面不可能出现：与${placed(clue)} 相连的数字互相矛盾。`,
  conflict: (clues, more) =>
    `这个局面不可能出现，以下数字互相矛盾：${clues.map(placed).join('、')}${more ? `，另有 ${more} 个` : ''}。`,
  noMove: '没有可走的一步：安全的格子都已翻开。',
  botOpensNothing: (given) =>
    `机器人须返回一个含有未翻开格子的数组，不能是 ${given}。格子的编号是“行 * 宽度 + 列”，从 0 数起。`,
  noNoGuessLayout: (board, logic) =>
    `没能生成 ${board} 的无猜雷图${logic === 'any' ? '' : `（推理等级为 ${logic}）`}。请减少雷数，或改用普通棋盘。`,
  tooLongToReview: review.tooLong,
};
