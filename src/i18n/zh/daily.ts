import type { daily as english } from '../en/daily.js';

export const daily: typeof english = {
  about: '所有人的棋盘都一样。赢下任意一个，连续天数就不会断。',
  tries: (tries) => (tries === 1 ? '一次通过' : `第 ${tries} 次尝试`),
  helped: '使用过辅助',
  share: '分享成绩',
  keepsGame: '当前对局会暂停，并保留在“未完成的对局”中。',
};
