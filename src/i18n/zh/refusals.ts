import type { RefusalWords } from '../../formats/refusal.js';

export const refusals: RefusalWords = {
  empty: '文件是空的。',
  unknown:
    '这不是 Demine 能读取的录像、棋盘或局面。支持 AVF、RMV、MVF、EVF、RAWVF、MBF、Tatham ID、.mine、' +
    '由 * 和点组成的雷图，以及 Demine 自己的格式。',
  misnamed: (format) => `文件的扩展名是 ${format}，但内容既不是这种格式，也不是 Demine 能读取的其他格式。`,
  tooLarge: (megabytes) => `文件超过了 ${megabytes} MB 的上限。`,
  tooManyEvents: (most) => `录像的事件数超过了 ${most} 个的上限。`,
  tooWide: (most) => `棋盘的边长超过了 ${most} 格的上限。`,
  newer: (format, version, newest) => `这是第 ${version} 版的 ${format}，Demine 只能读取到第 ${newest} 版。`,
  mode: (mode) => `这局使用了模式 ${mode}，Demine 不支持它的规则。`,
  cheat: (rule) => `这局启用了 ${rule}，Demine 不支持这条规则。`,
  marathon: '这是包含多局的马拉松录像，Demine 无法播放。',
  series: (games) => `这是包含 ${games} 局的录像集，一次只能打开一局。可以用 demine inspect 列出各局。`,
  boardChanges: '这局的棋盘在中途发生了变化，Demine 无法播放。',
  seedOnly: '这个 ID 只含随机种子。请先在 Mines 中翻开一格，再从 Game 菜单的 Specific 复制 ID。',
  invalid: (detail) => `文件内容有误：${detail}`,

  damaged: (format, fault) => `${format} 文件已损坏：${fault}。`,
  cutShort: '内容不完整',
  leftOver: '最后一颗雷之后还有多余的内容',
  board: (board) => `不可能有 ${board} 的棋盘`,
  offBoard: (row, column) => `第 ${row} 行第 ${column} 列在棋盘之外`,
  mineTwice: (row, column) => `第 ${row} 行第 ${column} 列有两颗雷`,
  mineCount: (found, stated) => `标明有 ${stated} 颗雷，实际有 ${found} 颗`,
  unsafeStart: '起始格是雷',
  cellSize: '格子的尺寸为 0',
  eventCode: (code) => `含有未知类型 ${code} 的事件`,
  header: '文件头无法读取',
  key: (key) => `文件头的 ${key} 缺失或不是整数`,
  noBoard: '缺少“Board:”一行',
  line: (line) => `第 ${line} 行无法读取`,
  digits: (found, needed) => `棋盘需要 ${needed} 位十六进制数，实际有 ${found} 位`,
};
