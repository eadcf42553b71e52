import type { daily as english } from '../en/daily.js';

export const daily: typeof english = {
  about: '所有人都一样，赢任意一个就能延续天数。',
  tries: (tries) => (tries === 1 ? '一次通过' : `第 ${tries} 次尝试`),
  helped: '使用过辅助',
  share: '分享成绩',
  keepsGame: '玩每日一局时，当前对局会存入“未完成的对局”。',
};
