import type { bench as english } from '../../en/terminal/bench.js';

export const bench: typeof english = {
  title: (board, games, firstClick, seed) =>
    `${board}，共 ${games} 局，第一步规则 ${firstClick}，随机种子 ${seed}`,
  ourBot: (effort) => `Demine，思考级别 ${effort}`,
  labels: {
    won: '获胜',
    cpuTime: 'CPU 时间',
    wallTime: '回答用时',
    slowestMove: '最慢的一步',
    fingerprint: '指纹',
    losses: '失败原因',
    replays: '录像',
    difference: '差距',
  },
  won: (wins, percent, [low, high]) => `${wins} 局，胜率 ${percent}%（95% 置信区间 ${low}% 到 ${high}%）`,
  cpuTime: (milliseconds) => `每局 ${milliseconds} 毫秒`,
  wallTime: (milliseconds) => `每局 ${milliseconds} 毫秒（实际用时）`,
  slowestMove: (milliseconds) => `${milliseconds} 毫秒（实际用时）`,
  difference: (points, [low, high]) => `与 Demine 相差 ${points} 个百分点（95% 置信区间 ${low} 到 ${high}）`,
  losses: (mines, needless, forced, undecided) =>
    `踩中明雷 ${mines} 局，不必猜 ${needless} 局，不得不猜 ${forced} 局，无法判定 ${undecided} 局`,
  replays: (count, folder) => `${count} 个，保存在 ${folder}`,
  didNotExit: (bot, seconds) => `${bot} 在输入结束 ${seconds} 秒后仍在运行，已被终止。`,
  fault: {
    position: (board) => `当时的局面（${board}）：`,
    tooLarge: (board) => `当时的局面（${board}）太大，不予显示。`,
    output: '机器人自己的错误信息：',
  },
  otherStart: (bot) => `${bot} 的起始格与 Demine 不同，而雷图取决于第一步，所以两者玩的棋盘不一样。`,
};
