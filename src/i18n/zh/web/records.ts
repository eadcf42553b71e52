import type { recordsTab as english } from '../../en/web/records.js';

export const recordsTab: typeof english = {
  history: '历史',
  headings: { name: '名字', date: '日期', result: '结果' },
  noGames: '这个棋盘和模式下还没有对局。',
  chartTitle: '胜局用时（秒）',
  chartLabel: (wins) => `${wins} 场胜局的用时图表，按先后排列`,
  showMore: '显示更多',

  backup: '备份与迁移',
  backupNote: '记录只保存在这个浏览器里，可以全部导出为一个文件；重复导入不会多出记录。',
  export: '导出',
  import: '导入',
  backupReminder: (games) => `这个浏览器可能会清除存储，而你有 ${games} 局还没有备份。`,
  backUpNow: '立即备份',
  exportFailed: '未导出任何内容：记录无法读取。',
  transferFailed: '未能完成：文件无法读取，或者存储空间已满或被禁用。',

  account: {
    invitation: '取一个名字，计排名的胜局就会记到这台服务器上，任何人都能回放。',
    haveKey: '我有密钥',
    keyTip: '粘贴另一台设备上的密钥。',
    chooseName: '改为取名字',
    key: '密钥',
    join: '加入',
    period: '时间范围',
    previous: '上一页',
    next: '下一页',
    actions: { key: '显示密钥', signOut: '退出', leave: '删除' },
    warnings: {
      signOut:
        '这台设备将忘记你的名字和密钥，复制过的密钥也会从剪贴板清除。如果密钥没有另行保存，这个名字就再也无法使用或删除。',
      leave: '名字和它的全部对局将从服务器永久删除。',
    },
    clearRecords: '同时删除本机的对局',
    clearRecordsNote: '包括历史、最佳成绩和未完成的对局。已完成的对局可以先导出保留，未完成的不能。',
    notCleared: '未能删除本机的对局。',
    awaitsName: '这台设备上有一个服务器不认得的密钥。如果管理员恢复了对应的名字，你会自动重新登录。',
    confirm: { signOut: '退出并清除密钥', leave: '删除名字和对局' },
  },
};
