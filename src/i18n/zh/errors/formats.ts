import type { FileErrors } from '../../../formats/error-messages.js';

/** The errors that `<demine-board>` can meet stand apart, so that its bundle leaves out the rest. */
export const linksAndLimits = {
  tooManyEvents: (most: number): string => `录像的事件数超过了 ${most} 个的上限。`,
  tooWide: (most: number): string => `棋盘的边长超过了 ${most} 格的上限。`,
  newerDemine: '这来自较新版本的 Demine。',
  notALink: '这不是 Demine 的棋盘、局面或录像链接。',
  linkCut: '链接不完整，请完整复制。',
  linkChanged: '链接已损坏：部分内容在传递中被改动了。',
  linkUnreadable: '链接已损坏：其中没有可以读取的棋盘、局面或录像。',
  linkTooLarge: '内容太大，链接最多只能容纳 2 MB。',
};

export const formats: FileErrors = {
  ...linksAndLimits,
  empty: '文件是空的。',
  unknownFormat:
    '这不是 Demine 能读取的录像、棋盘或局面。支持 AVF、RMV、MVF、EVF、RAWVF、MBF、Tatham ID、.mine、' +
    '格子网格、棋盘链接，以及 Demine 自己的格式。',
  isPicture: '这是一张图片。“demine solve”和“分析”页面可以从中读取局面。',
  otherPuzzle: '这个存档属于 Mines 以外的另一种谜题。',
  linkHasNoPosition: '这个链接里没有局面。请在翻开格子之后重新复制地址。',
  linkWrongLength: (cells, stated) =>
    `链接${cells < stated ? '不完整' : '已损坏'}：棋盘有 ${stated} 格，链接里有 ${cells} 格。`,
  misnamed: (format) => `文件的扩展名是 ${format}，但内容既不是这种格式，也不是 Demine 能读取的其他格式。`,
  tooLarge: (megabytes) => `文件超过了 ${megabytes} MB 的上限。`,
  tooLongForRawvf: (most) => `写成 RAWVF 会超过 ${most} 个事件的上限，可以保存为 .demine 文件。`,
  tooMuchJson: '其中的数据远多于任何一局游戏。',
  tooManyGames: (most) => `录像集的局数超过了 ${most} 局的上限。`,
  tooManyCells: (most) => `录像集中各棋盘的格数之和超过了 ${most} 格的上限。`,
  newerFormat: (format, version, newest) =>
    `这是第 ${version} 版的 ${format}，Demine 只能读取到第 ${newest} 版。`,
  unsupportedMode: (mode) => `这局使用了模式 ${mode}，Demine 不支持它的规则。`,
  unsupportedRule: (rule) => `这局启用了 ${rule}，Demine 不支持这条规则。`,
  isMarathon: '这是包含多局的马拉松录像，Demine 无法播放。',
  isSeries: (games) => `这是包含 ${games} 局的录像集，一次只能打开一局。可以用 demine inspect 列出各局。`,
  boardChanges: '这局的棋盘在中途发生了变化，Demine 无法播放。',
  seedOnly: '这个 ID 只含随机种子。请先在 Mines 中翻开一格，再从 Game 菜单的 Specific 复制 ID。',
  isHistory: '这是完整的历史记录。请把它导入记录，或把其中一行另存为文件。',
  isArbiterStatistics:
    '这是 Arbiter 的统计文件，只有成绩，没有操作记录。请改用 Arbiter 的录像：.avf 文件或它们所在的文件夹。',
  noMoves: '这不是录像，没有可以写出的操作。',
  noMines: '这是局面，不含雷的位置。',
  tooWideForMbf: (most, size) => `MBF 的边长最多 ${most} 格，存不下 ${size} 的棋盘。`,
  notHistory: '这不是 Demine 导出的历史文件。',
  cannotRead: '无法读取这个文件，它可能在选中之后被移动或修改了。',
  nothingToImport: '这不是 Demine 导出的历史文件，也不是录像或 zip 文件。',
  otherArchive: 'Demine 只能打开 zip 压缩包。请先解压，再导入文件夹。',
  zipDamaged: 'zip 文件已损坏或不完整，读不出其中的文件列表。',
  zipEntryDamaged: 'zip 文件的这一部分已损坏。',
  zipEncrypted: '这个文件已加密。请先用密码解压，再导入文件夹。',
  zipMethod: (method) =>
    `这个文件使用了第 ${method} 号压缩方法，Demine 只支持 deflate。请先解压，再导入文件夹。`,
  zipTooManyFiles: 'zip 文件里的文件太多。请先解压，再导入文件夹。',
  zipTooDeep: 'zip 文件嵌套的层数太多，请先解压。',
  zipNotOnDisk: (megabytes) =>
    `超过 ${megabytes} MB 的 zip 文件不能从管道或另一个 zip 文件里读取，请先把它保存为文件。`,
  historyTooDamaged: (lines) => `已有 ${lines} 行读不出对局，导入停止。此前的对局已添加。`,
  deletedDuringExport: '导出过程中有一局被删除了',

  damaged: (format, fault) => `${format} 文件已损坏：${fault}。`,
  cutShort: '内容不完整',
  endsEarly: '内容不完整，事件在文件头标明的结局之前就中断了',
  notJson: '内容不完整，或不是单个 JSON 对象',
  trailingBytes: '最后一颗雷之后还有多余的内容',
  impossibleBoard: (board) => `不可能有 ${board} 的棋盘`,
  offBoard: (row, column) => `第 ${row} 行第 ${column} 列在棋盘之外`,
  mineTwice: (row, column) => `第 ${row} 行第 ${column} 列有两颗雷`,
  wrongMineCount: (found, stated) => `标明有 ${stated} 颗雷，实际有 ${found} 颗`,
  unsafeStart: '起始格是雷',
  zeroCellSize: '格子的尺寸为 0',
  unknownEventCode: (code) => `含有未知类型 ${code} 的事件`,
  badHeader: '文件头无法读取',
  badHeaderNumber: (key) => `文件头的 ${key} 缺失或不是整数`,
  noBoardLine: '内容不完整，或缺少“Board:”一行',
  badLine: (line) => `第 ${line} 行无法读取`,
  wrongDigitCount: (found, needed) =>
    `${found < needed ? '内容不完整，' : ''}棋盘需要 ${needed} 位十六进制数，实际有 ${found} 位`,
};
