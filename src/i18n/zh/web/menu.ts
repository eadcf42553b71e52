import type { menu as english } from '../../en/web/menu.js';

export const menu: typeof english = {
  back: '返回',
  shortSize: ({ width, height, mines }) => `${width}×${height} · ${mines} 雷`,
  anySize: '任意大小',
  fitScreen: '铺满本机屏幕',
  fitScreenAbout: '格子大小适合手指，无需缩放',
  fieldLimit: (field, limit) => `${field}${limit}`,
  minesAs: '雷数单位',
  asCount: '颗数',
  asPercent: '百分比',
  copy: '复制',
  copied: '已复制。',
  tryAgain: '重试',
  working: '处理中…',

  tagline: '原汁原味的经典扫雷。',
  version: (version) => `版本 ${version}`,
  privacy: '没有广告，无需账号，不做追踪。除非加入共享英雄榜，你的对局不会离开这台设备。',
  install: '可从浏览器菜单安装，安装后离线也能玩。',
  licence:
    '以 MIT 许可证发布的自由软件。使用了 Preact、Valibot、pure-rand、idb、uPlot、fflate、noble-hashes 和 Workbox。',
  licences: '它们的许可证',
};
