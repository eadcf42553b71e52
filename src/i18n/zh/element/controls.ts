import type { controls as english } from '../../en/element/controls.js';

export const controls: typeof english = {
  odds: '概率',
  proof: '推理',
  mineTotal: (mines) => `总雷数：${mines}`,
  loading: '正在加载…',
  coachFailed: '教练加载失败。',
  tryAgain: '重试',
  cannotShow: (cause) => `无法显示这个扫雷棋盘。${cause}`,
};
