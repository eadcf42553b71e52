import type { progressHeadings as english } from '../en/progress-headings.js';

export const progressHeadings: typeof english = {
  statisticsTitle: '最佳成绩与统计',
  trendTitle: '用时的变化',
  threeBVTitle: '用时与 3BV',
  rollingMedian: (wins) => `最近 ${wins} 局的中位数`,
  gameCount: (games) => `${games} 局`,
  noMatch: '没有符合筛选条件的对局。',
};
