import type { coachTab as english } from '../../en/web/coach.js';

export const coachTab: typeof english = {
  inThisGame: '本局辅助',
  unrankedNote: '用过其中任何一项的对局会保存，但不计排名。',
  hintAbout: '每按一次多给一点：先是数字，再是理由，最后是走法。',
  oddsAbout: '显示每一格有雷的概率。',
  botAbout: '由它接手本局，可以暂停，也可以单步。',
  practice: '练习',
  hide: '隐藏',
  cellList: (label, places) =>
    `${label}：${places.map(([row, column]) => `第 ${row} 行第 ${column} 列`).join('、')}。`,
  analysis: {
    name: '分析棋盘',
    about: '绘制、粘贴或拖入任意局面，查看概率、最佳走法和推理过程。',
    brush: '画笔',
    tip: '在棋盘上绘制，或粘贴、拖入一个局面。',
    current: '当前对局',
    clear: '清空',
    text: '文本',
    textHelp: '0 到 8 是数字，F 是旗，H 或句点是未翻开的格子。',
    unreadable: (cause) => `无法识别这个局面：每行的格数要相同，且只能使用数字、F、H 或句点。（${cause}）`,
    tooLarge: (megabytes) => `局面文件不能超过 ${megabytes} MB。`,
  },
  quizQuestion: '标着问号的格子是雷，还是安全的？',
  boardSide: '大小',
};
