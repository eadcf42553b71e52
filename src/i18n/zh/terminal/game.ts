import type { game as english } from '../../en/terminal/game.js';

export const game: typeof english = {
  labelled: (label, value) => `${label}：${value}`,
  cellName: (row, column) => `第 ${row} 行第 ${column} 列`,
  cellList: (rows, more) =>
    rows.map(([row, columns]) => `第 ${row} 行第 ${columns.join('、')} 列`).join('；') +
    (more ? `；另有 ${more} 格` : ''),
  clueAt: (number, letter) => `${letter && `${letter} 处的`}${number ? `数字 ${number}` : '空白格'}`,
  obstacles: {
    open: (place) => `${place}已经翻开了。`,
    flagged: (place) => `${place}插着旗，先拔旗才能翻开。`,
    'flag-limit': () => '旗已用完：已启用“旗数上限”。',
    covered: (place) => `${place}还没翻开。只能在数字上快速翻开。`,
    'flags-differ': (place) => `${place}周围的旗数与数字不符。`,
    'nothing-left': (place) => `${place}周围已经没有可翻开的格子。`,
  },
  retryTip: '标着 o 的格子是安全的起点。',
  dailyRetryTip: '再试一次，赢了仍然算数。标着 o 的格子是安全的起点。',
  dailyPracticeTip: '这个棋盘你已经赢过，本局是练习。标着 o 的格子是安全的起点。',
  newDay: '新的一天开始了，已换成今天的棋盘。',
  noDailyWin: '今天还没有赢下每日一局。运行 demine daily 来玩一局。',
  dailyNotWon: (level) => `今天还没有赢下这一局。运行 demine daily ${level} 来玩。`,
  printDaily: '退出并显示成绩',
  rulesHelp: [
    '翻开所有不是雷的格子。数字表示它周围八格里有几颗雷。',
    '快速翻开：数字周围的旗插够后，一次翻开它其余的邻格。',
  ],
  notBegun: '游戏还没开始。',
  reviewGame: '复盘本局',
  reviewNeedsEnd: '对局结束后才能复盘。',
  noUndo: '没有可以撤销的操作。踩雷之后才能撤销。',
  takenOver: '这局游戏已在另一个终端继续。',
  savedForLater: '进度已保存，运行 demine 即可继续。',
  share: {
    name: '退出并显示分享链接',
    about: '一个链接用来玩这个棋盘，另一个用来看录像。',
    board: '这个棋盘：',
    replay: '本局录像：',
    namedReplay: (name) => `本局录像（带名字 ${name}）：`,
    unrankedNote: '链接里有雷的位置，所以结束前分享的对局不计排名。',
    tooLarge: '内容太长，无法生成链接。',
  },
};
