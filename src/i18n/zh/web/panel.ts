import type { panel as english } from '../../en/web/panel.js';

export const panel: typeof english = {
  reviewGame: '复盘',
  showFigures: '本局数据',
  tryLevel: (level) => `挑战${level}`,
  shortRetry: '重玩本局',
  showBoard: '显示全盘',
};
