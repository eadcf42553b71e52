import type { race as english } from '../../en/contests/race.js';
import { clockTime } from '../../numbers.js';

export const race: typeof english = {
  boards: (count) => `${count} 盘无猜棋盘`,
  penalty: (seconds) => `踩雷一次罚 ${seconds} 秒`,
  suddenDeath: '踩雷即结束该盘',
  howRanked: '名次依次比较获胜盘数、已解 3BV（翻开这些格子所需的点击数）和用时。计时不会暂停，也没有提示。',

  states: { waiting: '距离开始', open: '剩余时间', closing: '时间到', closed: '已结束' },
  timeSpan: (seconds) =>
    seconds < 86_400
      ? clockTime(seconds)
      : `${Math.floor(seconds / 86_400)} 天 ${Math.floor(seconds / 3600) % 24} 小时`,
  players: (count) => `${count} 位选手`,
  nobody: '还没有人加入。',
  youAreIn: (name) => `${name}，你已加入。比赛开始时会出现第一盘。`,
  place: (rank, players) => `你排第 ${rank} 名，共 ${players} 人`,
  standings: '排名',
  columns: { rank: '名次', name: '名字', won: '获胜', solved: '3BV', time: '用时' },
  reconnecting: '服务器没有响应，正在重试…',

  boardOf: (board, boards) => `第 ${board}/${boards} 盘`,
  fetching: '正在获取棋盘…',
  offline: '连接已断开。可以继续玩，恢复后会自动提交。',
  hits: (hits, seconds) => `踩雷 ${hits} 次：+${seconds} 秒`,
  elsewhere: '这一盘正在另一个窗口或设备上进行。',
  continueHere: '在这里继续',
  giveUp: '放弃这一盘',
  ended: { won: '过关！', lost: '踩到雷了', 'gave-up': '你放弃了这一盘' },
  nextBoard: '下一盘',
  allPlayed: '你已完成所有棋盘。',
  cutShort: (board) => `第 ${board} 盘按比赛结束时服务器收到的进度计分。`,

  sending: '正在提交成绩…',
  waiting: '成绩已保存，服务器恢复响应后会自动提交。在此之前仍会计时。',
  counted: (time) => `已计入：${time}。`,
  countedWithPenalty: (time, seconds) => `已计入：${time}，含踩雷罚时 ${seconds} 秒。`,
  serverTime: '这是服务器的计时，一直算到成绩送达为止。',
  notCounted: '这一盘的成绩未被计入。',
};
