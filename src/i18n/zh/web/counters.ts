import type { counters as english } from '../../en/web/counters.js';

export const counters: typeof english = {
  name: '棋盘旁的计数器',
  labels: {
    clicks: '点击数',
    clickRate: '点击/秒',
    threeBV: '3BV',
    speed: '3BV/s',
    efficiency: '效率',
    stnb: 'STNB',
    estimatedTime: '预估用时',
  },
  abouts: {
    clicks: '全部点击次数，不论是否起了作用。',
    clickRate: '每秒的点击次数。',
    threeBV: '不插旗完成棋盘所需的最少点击数。',
    speed: '每秒完成的 3BV。',
    efficiency: '每次点击完成的 3BV。',
    stnb: '速度评分，适用于初级 8×8、中级和高级。',
    estimatedTime: '按本局的速度，完成整个棋盘需要多久。',
  },
  atEnd: '以下各项在对局结束时显示：',
  live: '对局中也显示',
  liveAbout: '它们会透露雷的分布，所以该局不计排名。',

  sitting: (played, won) => `这一轮：玩了 ${played} 局，胜 ${won} 局。`,
  best: (board, time) => `${board}最快 ${time}`,
  mean: (time) => `平均 ${time}`,
};
