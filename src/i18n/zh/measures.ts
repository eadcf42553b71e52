import type { measures as english } from '../en/measures.js';

export const measures: typeof english = {
  time: { label: '用时', about: '从翻开第一格到对局结束的秒数。' },
  threeBV: { label: '3BV', about: '只用左键完成棋盘所需的最少点击数，未完成时斜线前是已完成的部分。' },
  speed: { label: '3BV/s', about: '速度：每秒完成的 3BV。' },
  ioe: { label: 'IOE', about: '效率：每次点击完成的 3BV，善用双击可以超过 1。' },
  clicks: { label: '点击数', about: '左键、右键和双击的总次数，不论是否起了作用。' },
  leftClicks: { label: '左键', about: '左键点击的次数，包括用触屏或键盘翻开格子。' },
  rightClicks: { label: '右键', about: '右键点击的次数，包括用触屏或键盘做标记。' },
  doubleClicks: { label: '双击', about: '左右键齐按或按中键的次数，包括用触屏或键盘快速翻开。' },
  effectiveClicks: { label: '有效点击', about: '翻开了格子，或首次标出某颗雷的点击。' },
  correctness: { label: '正确率', about: '有效点击在全部点击中所占的比例。' },
  throughput: { label: '吞吐量', about: '每次有效点击完成的 3BV。' },
  flags: { label: '旗数', about: '玩家插在棋盘上的旗数，不论对错。' },
  path: { label: '路径', about: '指针在棋盘上移动的距离，每格按 16 像素计。' },
  rqp: { label: 'RQP', about: '经典评分：用时加一秒再除以 3BV/s，越低越好。' },
  stnb: { label: 'STNB', about: '经典的速度评分，可在三种标准难度之间比较，越高越好。' },
  openings: { label: '空', about: '连成一片的空白区域，每片点一下就能全部翻开。' },
  islands: { label: '岛', about: '不与任何空相邻、彼此相连的数字群。' },
  zini: { label: 'ZiNi', about: '已知全部雷位时，借助插旗和双击所需最少点击数的估计值。' },
  humanZini: { label: '人类 ZiNi', about: '先点开所有的空、且只在已翻开的数字上双击时的 ZiNi。' },
};
