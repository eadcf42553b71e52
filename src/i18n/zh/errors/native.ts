import type { NativeErrors, StoredKind } from '../../../formats/native/error-messages.js';

const KINDS: Record<StoredKind, string> = {
  recording: '录像',
  replay: '录像文件',
  game: '对局',
  record: '记录',
  'history file': '历史文件',
  settings: '设置',
  learning: '学习进度',
};

export const native: NativeErrors = {
  newer: (what) => `${KINDS[what]}来自较新版本的 Demine，请先升级。`,
  tooManyEvents: (most) => `录像的事件数超过了 ${most} 个的上限。`,
  tooManyActions: (most) => `除指针移动外，录像最多只能有 ${most} 个事件。`,

  damaged: (what, fault) => `${KINDS[what]}已损坏：${fault}`,
  badField: ({ path, received }) => {
    if (path === null) return '内容的结构不对。';
    return received === 'undefined' ? `缺少字段 ${path}。` : `字段 ${path} 的值无效（${received}）。`;
  },
  refusedField: (path, why) => (path === null ? why : `字段 ${path} 有误。${why}`),
  noLayout: '其中没有雷图。',
  layoutMisfits: '雷图与棋盘的尺寸不符。',
  wrongMineCount: (found, stated) => `雷图里有 ${found} 颗雷，应为 ${stated} 颗。`,
  unsafeStart: '起始格不是安全的格子。',
  lastEventCut: '最后一个事件不完整。',
  badEvent: (number) => `第 ${number} 个事件无法读取。`,
  unfinished: '对局没有结束。',
  contestRuns: '其他选手可能还在玩这一盘，比赛结束后才能打开这一局。',
};
