import type { recordsCommand as english } from '../../en/terminal/records.js';

const REPAIR = '要修复，请先运行 demine records --export 文件名，再用 --import 导入该文件或备份。';

export const recordsCommand: typeof english = {
  noRecords: '还没有对局。',
  unreadableRecords: (path) => `${path} 已损坏，无法读取其中的对局。${REPAIR}`,
  storeProblems: {
    readOnly: (path) => `无法保存：${path} 是只读的。`,
    damaged: (path) => `无法保存：${path} 已损坏，未作改动。${REPAIR}`,
    newer: (path) => `无法保存：${path} 来自较新版本的 Demine，未作改动。`,
    other: (path, cause) => `无法保存：打不开 ${path}（${cause}）。`,
  },
  transfer: {
    wouldLose: (path) => `${path} 已存在，而且含有这次导出里没有的内容。请换一个名字，或用 --force 覆盖。`,
    isDatabase: (path) => `不能写入 ${path}：它就是数据库本身。`,
    outputClosed: '导出没有完成：输出已被关闭。',
    nothingRescued: (path) =>
      `${path} 里没有可以读取的对局，未导出任何内容。要修复，请用 --import 导入备份；要重新开始，请把它移走。`,
    rescued: (path) => `${path} 已损坏，能读出的对局都已导出。要修复，请用 --import 导入这次的导出或备份。`,
    rebuilt: (path, kept) => `${path} 已损坏，现已重建。损坏的文件保留为 ${kept}。`,
    cannotRebuild: (path, cause) => `${path} 已损坏，且无法重建：${cause}。`,
    inUse: '另一个 Demine 正在使用它',
  },
  server: {
    noName: '你在这台服务器上还没有名字，对局只记在本机。用 --name 加入。',
    hasName: (name) =>
      `你在这台服务器上的名字是 ${name}，换用别的密钥会丢掉它。请先删除它，或改用另一个 DEMINE_HOME。`,
    notYours: (name) => `你在这台服务器上的名字是 ${name}。要删除，请给出这个名字。`,
    onlyLevels: '共享英雄榜只对标准难度排名。',
  },
};
