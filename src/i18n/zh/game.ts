import { type Level, levelOf } from '../../engine/board.js';
import type { Reason } from '../../play/summary.js';
import type { game as english } from '../en/game.js';
import { seconds } from '../figures.js';

const levels: Record<Level, string> = {
  beginner: '初级',
  'beginner-8x8': '初级 8×8',
  intermediate: '中级',
  expert: '高级',
  master: '大师',
};

const reasons: Record<Reason, string> = {
  custom: '自定义棋盘',
  'house-rules': '启用了特殊规则',
  graded: '指定了推理难度',
  retried: '重玩的棋盘',
  chosen: '指定的种子或布局',
  paused: '暂停过',
  assisted: '使用过辅助',
  bot: '由机器人操作',
};

const time = (milliseconds: number): string => `${seconds(milliseconds)} 秒`;

export const game: typeof english = {
  locale: 'zh-CN',
  levels,
  boardName: (board) => {
    const level = levelOf(board);
    return level ? levels[level] : `${board.width}×${board.height}/${board.mines}`;
  },
  boardSize: ({ width, height, mines }) => `${width}×${height}，${mines} 颗雷`,
  level: '难度',
  mode: '模式',
  modes: {
    'no-guess': { name: '无猜', about: '只靠推理就一定能完成。' },
    modern: { name: '现代', about: '第一步必定翻开一片区域。' },
    classic: { name: '经典', about: '第一步只保证不是雷。' },
  },
  logic: '所需最难推理',
  logics: { any: '不限', single: '只看单个数字', pair: '结合两个数字', deep: '三个以上，或数雷' },
  dealing: '正在生成无猜棋盘',
  cannotDeal: '按当前设置没能生成无猜棋盘。',
  ordinaryBoard: '改玩普通棋盘',
  cancel: '取消',
  houseRules: '特殊规则',
  rules: {
    spread: { name: '分散布雷', about: '任何 3×3 区域里的雷都不超过设定的数量。不能与无猜同用。' },
    cascade: { name: '连锁翻开', about: '数字周围的旗插够后，其余邻格自动翻开。' },
    lastFlag: { name: '最后一旗', about: '插下最后一面旗就翻开其余所有格子，一举定胜负。' },
    flagWin: { name: '插旗获胜', about: '旗恰好插在所有雷上即获胜。' },
    flagLimit: { name: '旗数上限', about: '旗不能比雷多。' },
    noFlood: { name: '逐格翻开', about: '空白格不会连带翻开周围。' },
  },
  spreadLimit: '每个 3×3 区域的雷数上限',
  tooDense: (board, spread, most) =>
    `每个区域最多 ${spread} 颗雷时，${board.width}×${board.height} 的棋盘最多能布 ${most} 颗雷，` +
    `布不下 ${board.mines} 颗。`,

  custom: '自定义',
  fields: { rows: '行数', columns: '列数', mines: '雷数' },
  limit: ({ least, most, percent, spread }) =>
    (percent ? `须在 ${least}% 到 ${most}% 之间` : `须为 ${least} 到 ${most} 的整数`) +
    (spread ? `（分散布雷上限为 ${spread}）` : ''),

  newGame: '新游戏',
  retry: '重玩本局',
  giveUp: '认输',
  retryFromHere: '悔棋继续',
  undo: '撤销',
  hint: '提示',
  hideMines: '踩雷后不显示其余的雷',
  showBoard: '显示全盘',
  pause: '暂停',
  paused: '已暂停',
  resume: '继续',
  minesLeft: '剩余雷数',
  settings: '设置',
  questionMarks: '问号标记',
  sound: '声音',
  language: '语言',
  menu: '菜单',
  nextGame: '模式和特殊规则的改动从下一局起生效。',
  rulesNote: '启用特殊规则的对局会保存，但不计排名。',
  rulesOn: (number) => (number === 0 ? '未启用' : `已启用 ${number} 项`),
  readyPicks: '常用棋盘',
  reset: '恢复默认',
  play: '开始',
  history: '历史',
  howToPlay: '玩法说明',
  retryTip: '重玩同一个棋盘。圆圈处是安全的起点。',
  controls: '操作',
  chording: '快速翻开方式',
  chordings: { left: '左键单击', double: '左键双击', right: '右键单击', buttons: '仅左右键齐按' },

  results: { won: '你赢了！', lost: '踩到雷了', 'gave-up': '你认输了' },
  shortResults: { won: '胜', lost: '负', 'gave-up': '认输' },
  time,
  figures: { time: '用时', speed: '3BV/s', efficiency: '效率' },
  unranked: (why) => `不计排名：${why.map((one) => reasons[one]).join('、')}`,
  firstBest: '首个纪录',
  newBest: (by) => `新纪录，快了 ${time(by)}`,
  behindBest: (best) => `你的最佳成绩是 ${time(best)}`,
  place: (place) => `英雄榜第 ${place} 名`,
  yourName: '你的名字',
  nameTooLong: (most) => `名字最多 ${most} 个字符。`,
  anonymous: '匿名',

  hallOfFame: '英雄榜',
  emptyHall: '还没有上榜的成绩。',
  statistics: {
    played: '局数',
    winRate: '胜率',
    streak: '当前连胜',
    bestStreak: '最长连胜',
    speed: '平均 3BV/s',
    efficiency: '平均效率',
  },
  columns: { name: '名字', date: '日期', result: '结果' },
  damagedRecords: (number) => `有 ${number} 条记录已损坏，已跳过。`,
  newerRecords: (number) => `有 ${number} 条记录来自较新版本的 Demine，未作改动。`,
  exported: ({ exported, skipped }) =>
    `已导出 ${exported} 局。${skipped ? `有 ${skipped} 条记录无法读取，未导出。` : ''}`,
  imported: ({ added, known, newer, damaged, firstDamagedLine }) =>
    `已添加 ${added} 局。` +
    (known ? `有 ${known} 局已经存在。` : '') +
    (newer ? `跳过了 ${newer} 局来自较新版本 Demine 的记录。` : '') +
    (damaged ? `跳过了 ${damaged} 行损坏的内容，第一处在第 ${firstDamagedLine} 行。` : ''),
  importErrors: {
    tooLarge: (megabytes) => `历史文件不能超过 ${megabytes} MB。`,
    unknown: '这不是 Demine 导出的历史文件。',
    newer: '这个文件来自较新版本的 Demine，请先升级再导入。',
  },

  warnings: {
    'not-saving': '无法保存：存储空间已满或被禁用。游戏仍可继续。',
    'newer-data': '部分存档来自较新版本的 Demine，未作改动。',
    'damaged-game': '有一局存档已损坏，已单独保留。',
  },
};
