import type { bench as english } from '../../en/terminal/bench.js';

export const bench: typeof english = {
  title: (board, games, firstClick, seed) =>
    `${board}，共 ${games} 局，第一步规则 ${firstClick}，随机种子 ${seed}`,
  ourBot: (effort) => `Demine，思考级别 ${effort}`,
  labels: {
    won: '获胜',
    cpuTime: 'CPU 时间',
    slowestMove: '最慢的一步',
    fingerprint: '指纹',
    difference: '差距',
  },
  won: (wins, percent, [low, high]) => `${wins} 局，胜率 ${percent}%（95% 置信区间 ${low}% 到 ${high}%）`,
  cpuTime: (milliseconds) => `每局 ${milliseconds} 毫秒`,
  slowestMove: (milliseconds) => `${milliseconds} 毫秒（实际用时）`,
  difference: (points, [low, high]) => `与 Demine 相差 ${points} 个百分点（95% 置信区间 ${low} 到 ${high}）`,
  otherStart: (bot) => `${bot} 的起始格与 Demine 不同，而雷图取决于第一步，所以两者玩的棋盘不一样。`,
};
