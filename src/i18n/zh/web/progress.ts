import type { progress as english } from '../../en/web/progress.js';

export const progress: typeof english = {
  statisticsTitle: '统计',
  history: '历史',
  headings: { name: '名字', date: '日期', result: '结果' },
  noGames: '这个棋盘和模式下还没有对局。',
  playedElsewhere: '你玩过：',
  gameCount: (games) => `${games} 局`,
  goPlay: '去玩一局',
  noWins: '不借助辅助赢下一局后，这里会画出你的用时。',
  onlyLevelsRank: '自定义棋盘不计最佳成绩。',
  chartTitle: '胜局用时（秒）',
  chartLabel: (wins) => `${wins} 场胜局的用时图表，按先后排列`,
  showMore: '显示更多',

  backupNote: '对局保存在这个浏览器里。“导出”把它们全部存为一个文件，“导入”只添加文件里你还没有的对局。',
  export: '导出',
  import: '导入',
  backupReminder: (games) => `这个浏览器可能会清除存储，而你有 ${games} 局还没有备份。`,
  backUpNow: '立即备份',
  exportFailed: '未导出任何内容：记录无法读取。',
  transferFailed: '未能完成：文件无法读取，或者存储空间已满或被禁用。',
};
