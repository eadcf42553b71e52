import type { progress as english } from '../../en/terminal/progress.js';

export const progress: typeof english = {
  columns: {
    date: '日期',
    result: '结果',
    program: '程序',
    id: 'ID',
    wins: '胜局',
    bestSoFar: '当时最佳',
    fastest: '最快',
    median: '中位数',
    until: '截至',
  },
  playedElsewhere: '这个棋盘和模式还没有对局。你玩过：',
  idTip: '要打开某一局：demine review ID',
};
