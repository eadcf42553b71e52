import { levelOf } from '../../engine/board.js';
import type { play as english } from '../en/play.js';
import { seconds } from '../numbers.js';

export const play: typeof english = {
  locale: 'zh-CN',
  levels: {
    beginner: '初级',
    'beginner-8x8': '初级 8×8',
    intermediate: '中级',
    expert: '高级',
    master: '大师',
  },
  modes: {
    'no-guess': { name: '无猜', about: '只靠推理就一定能完成。' },
    modern: { name: '现代', about: '第一步必定翻开一片区域。' },
    classic: { name: '经典', about: '第一步只保证不是雷。' },
  },
  boardName: (board) => {
    const level = levelOf(board);
    return level ? play.levels[level] : `${board.width}×${board.height}/${board.mines}`;
  },
  boardSize: ({ width, height, mines }) => `${width}×${height}，${mines} 颗雷`,
  time: (milliseconds) => `${seconds(milliseconds)} 秒`,
  dealing: ({ threeBVRange }) => (threeBVRange ? '正在生成指定 3BV 的棋盘' : '正在生成无猜棋盘'),
  cannotDeal: '按当前设置没能生成无猜棋盘。',
  rules: {
    quickFlag: { name: '快速插旗', about: '数字周围未翻开的格子必定全是雷时，点一下数字就全部插旗。' },
    spread: { name: '分散布雷', about: '任何 3×3 区域里的雷都不超过设定的数量。不能与无猜同用。' },
    cascade: { name: '连锁翻开', about: '数字周围的旗插够后，其余邻格自动翻开。' },
    lastFlag: { name: '最后一旗', about: '插下最后一面旗就翻开其余所有格子，一举定胜负。' },
    flagWin: { name: '插旗获胜', about: '旗恰好插在所有雷上即获胜。' },
    flagLimit: { name: '旗数上限', about: '旗不能比雷多。' },
    noFlood: { name: '逐格翻开', about: '空白格不会连带翻开周围。' },
  },
  dailyBoard: '每日一局',
  wonToday: '今天已赢',
  practice: '练习',
  dailyStreak: (days) => `连续 ${days} 天`,
  newGame: '新游戏',
  retryFromHere: '悔棋继续',
  undo: '撤销',
  hint: '提示',
  paused: '已暂停',
  howToPlay: '玩法说明',
  warnings: {
    'not-saving': '无法保存：存储空间已满或被禁用。游戏仍可继续。',
    'newer-data': '部分存档来自较新版本的 Demine，未作改动。',
    'unreadable-records': '无法读取你的记录。',
    'damaged-game': '有一局存档已损坏，已单独保留。',
  },
};
