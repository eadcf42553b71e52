import type { losses as english } from '../en/losses.js';

export const losses: typeof english = {
  items: {
    mines: '雷的位置',
    moves: '操作过程',
    name: '玩家名字',
    date: '日期',
    start: '起始格',
    mode: '模式',
    'house-rules': '特殊规则',
    undone: '被撤销的操作',
    pauses: '暂停',
    hints: '使用提示或机器人的时刻',
    'give-up': '认输（其他程序会显示为未完成）',
    gestures: '触摸、按键和单键快速翻开（会变成标准的鼠标点击）',
    'question-marks': '问号标记（对局中途切换过问号设置）',
    precision: '小于十六分之一格的指针位置',
    'time-order': '倒退的时间',
    checksum: '原程序的校验码（排行网站需要原文件）',
  },
  none: '没有丢失任何内容。',
  some: (lost) => `未保留：${lost.join('；')}。`,
};
