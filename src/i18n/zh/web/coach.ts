import type { coaching as english } from '../../en/web/coach.js';

export const coaching: typeof english = {
  unrankedNote: '用过其中任何一项的对局会保存，但不计排名。',
  oddsAbout: '显示每一格有雷的概率。',
  botAbout: '由它接手本局，可以暂停，也可以单步。',
  hide: '隐藏',
  cellList: (label, places) =>
    `${label}：${places.map(([row, column]) => `第 ${row} 行第 ${column} 列`).join('、')}。`,
  analysis: {
    brush: '画笔',
    tip: '在棋盘上画出数字，就能看到概率和最佳走法。也可以粘贴或拖入一个局面。',
    current: '当前对局',
    currentUnranks: '分析进行中的对局算作使用帮助，这一局将不计排名。',
    clear: '清空',
    redo: '重做',
    lastGame: '上一局',
    reviewLastGame: '复盘上一局',
    noLastGame: '先玩完一局，就能在这里复盘。',
    text: '文本',
    textHelp: '0 到 8 是数字，F 是旗，H 或句点是未翻开的格子。',
    unreadable: (cause) => `无法识别这个局面。${cause}`,
    tooLarge: (megabytes) => `局面文件不能超过 ${megabytes} MB。`,
  },
  startQuiz: '开始测验',
  quizQuestion: '标着问号的格子是雷，还是安全的？',
  boardSide: '大小',
};
