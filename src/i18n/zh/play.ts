import { type Level, levelOf } from '../../engine/board.js';
import type { UnrankedReason } from '../../play/history/summary.js';
import type { first as english } from '../en/play.js';
import { seconds } from '../numbers.js';

const levels: Record<Level, string> = {
  beginner: '初级',
  'beginner-8x8': '初级 8×8',
  intermediate: '中级',
  expert: '高级',
  master: '大师',
};

const reasons: Record<UnrankedReason, string> = {
  custom: '自定义棋盘',
  'house-rules': '启用了特殊规则',
  graded: '指定了推理难度',
  retried: '重玩的棋盘',
  chosen: '指定的种子或布局',
  shared: '分享的棋盘',
  daily: '每日一局',
  paused: '暂停过',
  assisted: '使用过辅助',
  bot: '由机器人操作',
};

const time = (milliseconds: number): string => `${seconds(milliseconds)} 秒`;

export const first: typeof english = {
  locale: 'zh-CN',
  levels,
  boardName: (board) => {
    const level = levelOf(board);
    return level ? levels[level] : `${board.width}×${board.height}/${board.mines}`;
  },
  boardSize: ({ width, height, mines }) => `${width}×${height}，${mines} 颗雷`,
  dealing: '正在生成无猜棋盘',
  cannotDeal: '按当前设置没能生成无猜棋盘。',
  ordinaryBoard: '改玩普通棋盘',
  cancel: '取消',
  rules: {
    spread: { name: '分散布雷', about: '任何 3×3 区域里的雷都不超过设定的数量。不能与无猜同用。' },
    cascade: { name: '连锁翻开', about: '数字周围的旗插够后，其余邻格自动翻开。' },
    lastFlag: { name: '最后一旗', about: '插下最后一面旗就翻开其余所有格子，一举定胜负。' },
    flagWin: { name: '插旗获胜', about: '旗恰好插在所有雷上即获胜。' },
    flagLimit: { name: '旗数上限', about: '旗不能比雷多。' },
    noFlood: { name: '逐格翻开', about: '空白格不会连带翻开周围。' },
  },
  newGame: '新游戏',
  retryFromHere: '悔棋继续',
  undo: '撤销',
  hint: '提示',
  pause: '暂停',
  paused: '已暂停',
  resume: '继续',
  menu: '菜单',
  howToPlay: '玩法说明',
  retryTip: '重玩同一个棋盘。圆圈处是安全的起点。',
  results: { won: '你赢了！', lost: '踩到雷了', 'gave-up': '你认输了' },
  time,
  figures: { time: '用时', speed: '3BV/s', efficiency: '效率' },
  unranked: (why) => `不计排名：${why.map((one) => reasons[one]).join('、')}`,
  dailyStreak: (days) => `连续 ${days} 天`,
  firstBest: '首个纪录',
  newBest: (by) => `新纪录，快了 ${time(by)}`,
  yourBest: (best) => `你的最佳成绩是 ${time(best)}`,
  hallPlace: (place) => `英雄榜第 ${place} 名`,
  yourName: '你的名字',
  nameTooLong: (most) => `名字最多 ${most} 个字符。`,
  warnings: {
    'not-saving': '无法保存：存储空间已满或被禁用。游戏仍可继续。',
    'newer-data': '部分存档来自较新版本的 Demine，未作改动。',
    'unreadable-records': '无法读取你的记录。',
    'damaged-game': '有一局存档已损坏，已单独保留。',
  },
};
