import type { game as english } from '../en/game-menu.js';
import { first } from './play.js';

export const game: typeof english = {
  ...first,
  level: '难度',
  mode: '模式',
  modes: {
    'no-guess': { name: '无猜', about: '只靠推理就一定能完成。' },
    modern: { name: '现代', about: '第一步必定翻开一片区域。' },
    classic: { name: '经典', about: '第一步只保证不是雷。' },
  },
  logic: '所需最难推理',
  logics: { any: '不限', single: '只看单个数字', pair: '结合两个数字', deep: '三个以上，或数雷' },
  houseRules: '特殊规则',
  spreadLimit: '每个 3×3 区域的雷数上限',
  tooDense: (board, spread, most) =>
    `每个区域最多 ${spread} 颗雷时，${board.width}×${board.height} 的棋盘最多能布 ${most} 颗雷，` +
    `布不下 ${board.mines} 颗。`,

  custom: '自定义',
  fields: { rows: '行数', columns: '列数', mines: '雷数' },
  allowedRange: ({ least, most, percent, spread }) =>
    (percent ? `须在 ${least}% 到 ${most}% 之间` : `须为 ${least} 到 ${most} 的整数`) +
    (spread ? `（分散布雷上限为 ${spread}）` : ''),

  retry: '重玩本局',
  giveUp: '认输',
  savedGames: '未完成的对局',
  notStarted: '尚未开始',
  hideMines: '踩雷后不显示其余的雷',
  minesLeft: '剩余雷数',
  settings: '设置',
  questionMarks: '问号标记',
  sound: '声音',
  language: '语言',
  nextGameNote: '模式和特殊规则的改动从下一局起生效。',
  rulesNote: '启用特殊规则的对局会保存，但不计排名。',
  rulesOn: (number) => (number === 0 ? '未启用' : `已启用 ${number} 项`),
  readyPicks: '常用棋盘',
  reset: '恢复默认',
  play: '开始',
  history: '历史',
  controls: '操作',
  chording: '快速翻开方式',
  chordings: { left: '左键单击', double: '左键双击', right: '右键单击', buttons: '仅左右键齐按' },

  shortResults: { won: '胜', lost: '负', 'gave-up': '认输' },
  anonymous: '匿名',

  hallOfFame: '英雄榜',
  emptyHall: '还没有上榜的成绩。',
  statistics: {
    played: '局数',
    winRate: '胜率',
    streak: '当前连胜',
    bestStreak: '最长连胜',
    speed: '平均 3BV/s',
    efficiency: '平均效率',
    wonWithHelp: '借助辅助获胜',
  },
  headings: { name: '名字', date: '日期', result: '结果' },
  damagedRecords: (number) => `有 ${number} 条记录已损坏，已跳过。`,
  newerRecords: (number) => `有 ${number} 条记录来自较新版本的 Demine，未作改动。`,
  exported: ({ exported, damaged, newer, unreadable }) =>
    `已导出 ${exported} 局。` +
    (damaged ? `有 ${damaged} 局已损坏，未导出。` : '') +
    (newer ? `有 ${newer} 局来自较新版本的 Demine，未导出。` : '') +
    (unreadable ? '已保存的对局无法读取，不在这个文件里。' : ''),
  imported: ({ added, known, repaired, newer, damaged, firstDamagedLine }) =>
    `已添加 ${added} 局。` +
    (repaired ? `修复了 ${repaired} 局损坏的记录。` : '') +
    (known ? `有 ${known} 局已经存在。` : '') +
    (newer ? `跳过了 ${newer} 局来自较新版本 Demine 的记录。` : '') +
    (damaged ? `跳过了 ${damaged} 行损坏的内容，第一处在第 ${firstDamagedLine} 行。` : ''),
  fileCutShort: (missing) => `文件不完整：缺少 ${missing} 局。`,
  importErrors: {
    tooDamaged: (lines) => `已有 ${lines} 行读不出对局，导入停止。此前的对局已添加。`,
    unknown: '这不是 Demine 导出的历史文件。',
    newer: '这个文件来自较新版本的 Demine，请先升级再导入。',
  },
};
