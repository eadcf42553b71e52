import type { terminalContest as english } from '../../en/contests/terminal.js';

export const terminalContest: typeof english = {
  needsLink:
    '请给出比赛的链接，例如 http://192.168.1.5:3016/#/compete/bcdf2345；或者给出比赛代码和 --server。',
  needsServer: '只有比赛代码时，还要用 --server 给出服务器的地址。也可以给出完整的链接。',
  twoPlaces: '链接和 --server 指向不同的地方。请只给出链接。',
  takesNo: (flag) => `比赛的棋盘和规则是定好的，不能使用 ${flag}。`,
  needsName: '你在这台服务器上还没有名字。请用 --name 起一个。',
  askName: '你的名字，所有人都能看到（直接回车退出）',
  keyTip: '要输入密钥，请加上 --key 重新运行。',

  joined: (players, names, more) => `${players}：${names.join('、')}${more > 0 ? `，另有 ${more} 位` : ''}`,
  newcomers: (names) => `新加入：${names.join('、')}`,
  playingColumn: '进行中',
  progress: (board, percent) => `${board}: ${percent}%`,
  aboutBoard: (board, news) => `第 ${board} 盘：${news}`,
  replays: '录像在这里：',
  staleStandings: '服务器没有响应，以上排名可能不是最新的。',
  clockRuns: (board) => `第 ${board} 盘仍在计时。再次运行同一条命令即可继续。`,
  comeBack: '再次运行同一条命令即可回到比赛。',
  unsentResult: '有成绩尚未送达服务器。请在比赛结束前再次运行同一条命令来提交。',
  unsentMoves: '最后几步尚未送达服务器，继续比赛时会自动提交。',
  noHelp: '比赛中没有暂停、提示、概率、撤销和机器人。',

  startTip: '翻开标有 o 的格子即可开始，同时开始计时。',
  confirmGiveUp: '每盘只有一次机会。再按一次 g 确认放弃。',
  stillRunning: '你的这一盘仍在计时。',
  keys: {
    begin: ['空格', '开始'],
    giveUp: ['g', '放弃'],
    next: ['回车', '下一盘'],
    continueHere: ['回车', '在这里继续'],
    standings: ['t', '排名'],
    finish: ['回车', '排名'],
    board: ['t', '棋盘'],
  },
  keyHelp: [
    ['g', '放弃这一盘'],
    ['t', '查看排名，再按返回'],
    ['q', '退出；计时不停，之后可以回来'],
  ],

  typedTip: '输入 3 5 翻开第 3 行第 5 列，输入 f 3 5 插旗。standings 是排名，help 是帮助。',
  typedStartTip: (row, column) => `输入 start 或 ${row} ${column} 翻开标记的格子，同时开始计时。`,
  askGiveUp: '每盘只有一次机会。确定放弃吗？（y/n）',
  askContinue: '在这里继续吗？（y/n）',
  askNext: '按回车进入下一盘',
  waitTip: '按回车查看排名，或输入 quit 退出。',
  commandHelp: [
    ['start 开始', '翻开标记的格子，开始这一盘'],
    ['show 显示', '再显示一次棋盘'],
    ['standings 排名', '显示排名'],
    ['give up 认输', '放弃这一盘'],
    ['quit 退出', '退出；计时不停，之后可以回来'],
  ],
};
