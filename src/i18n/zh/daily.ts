import type { daily as english } from '../en/daily.js';

export const daily: typeof english = {
  name: '每日一局',
  about: '每天一个无猜棋盘，所有人都一样。',
  done: '今天已完成',
  tries: (tries) => (tries === 1 ? '一次通过' : `第 ${tries} 次尝试`),
  helped: '使用过辅助',
  share: '分享成绩',
};
