import type { compete as english } from '../../en/web/compete.js';

export const compete: typeof english = {
  period: '时间范围',
  previous: '上一页',
  next: '下一页',
  loading: '加载中…',
  notLoaded: '未能读取榜单。',
  noReplay: '未能读取录像。',

  whatCounts: '标准难度下没有暂停、没用辅助的胜局，都会计入这里。',
  actions: { name: '修改名字', key: '显示密钥', signOut: '退出', leave: '删除' },
  warnings: {
    signOut:
      '这台设备将忘记你的名字和密钥，复制过的密钥也会从剪贴板清除。如果密钥没有另行保存，这个名字就再也无法使用或删除，它组织的比赛也无法再管理。',
    leave: '名字和它的全部对局将从服务器永久删除。',
  },
  clearRecords: '同时删除本机的对局',
  clearRecordsNote: '包括历史、最佳成绩、学习进度和未完成的对局。除了未完成的对局，都可以先导出保留。',
  notCleared: '未能删除本机的对局。',
  awaitsName: '这台设备上有一个服务器不认得的密钥。如果管理员恢复了对应的名字，你会自动重新登录。',
  confirm: { signOut: '退出并清除密钥', leave: '删除名字和对局' },
  signedOut: '你已退出。',

  noHall: '本站没有共享英雄榜',
  noHallNote: '你的成绩只保存在本机，但仍然可以和朋友在同一个棋盘上比一比。',
  daily: {
    title: '每日一局',
    about: '今天所有人玩的都是同一个棋盘。赢了可以分享成绩，不会泄露雷的位置。',
    action: '玩今天的棋盘',
  },
  challenge: {
    title: '向朋友挑战',
    about: (game) => `发一个链接，别人就能玩你上一局的棋盘：${game}。`,
    noGame: '玩完一局，就能把那个棋盘用链接发给别人。',
    action: '复制棋盘链接',
  },
  host: {
    title: '架设比赛和共享英雄榜',
    about: '在装有 Demine 的电脑上运行下面的命令，再把它显示的地址发给大家。',
  },
};
