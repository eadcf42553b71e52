import type { result as english } from '../en/result.js';
import { play } from './play.js';

export const results = { won: '你赢了！', lost: '踩到雷了', 'gave-up': '你认输了' };

export const result: typeof english = {
  results,
  figures: { time: '用时', speed: '3BV/s', efficiency: '效率' },
  unrankedReasons: {
    training: '训练局',
    contest: '比赛对局',
    custom: '自定义棋盘',
    'house-rules': '启用了特殊规则',
    graded: '指定了推理难度',
    ranged: '指定了 3BV 范围',
    retried: '重玩的棋盘',
    chosen: '指定的种子或布局',
    shared: '分享的棋盘',
    daily: '每日一局',
    paused: '暂停过',
    assisted: '使用过辅助',
    bot: '由机器人操作',
    'one-click': '第一下就赢了',
  },
  unranked: (why) => `不计排名：${why.map((reason) => result.unrankedReasons[reason]).join('、')}`,
  mistakes: (count) => (count === 0 ? '没有失误' : `失误 ${count} 次`),
  firstBest: '本机新纪录',
  newBest: (by) => `本机新纪录，快了 ${play.time(by)}`,
  yourBest: (best) => `你的最佳成绩是 ${play.time(best)}`,
  bestTimesPlace: (place) => `本机最佳成绩第 ${place} 名`,
  yourName: '你的名字',
  nameTooLong: (most) => `名字最多 ${most} 个字符。`,
};
