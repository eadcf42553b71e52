import type { transfer as english } from '../../en/web/transfer.js';

const IMPORT_AGAIN = '再次导入同样的文件即可补上其余对局。';

export const transfer: typeof english = {
  title: '导入与导出',
  export: '导出',
  import: '导入',
  pickFiles: '文件',
  pickFilesNote: '录像、zip 压缩包或 Demine 导出的文件',
  pickFolder: '文件夹',
  pickFolderNote: '包括其中所有子文件夹',
  dropNote: '也可以把它们拖到页面任意位置。文件不会离开这台设备。',

  steps: {
    listing: '正在查找文件',
    scanning: '正在读取文件',
    choosing: '哪些名字是你的？',
    waiting: '正在等待另一个标签页完成导入',
    storing: '正在添加对局',
    stopping: '正在停止',
    exporting: '正在导出对局',
    removing: '正在移除这次导入',
  },
  files: (files) => `${files} 个文件`,
  goesOn: '你可以先去玩，导入不会中断。',
  cancel: '取消',
  busy: '刚才的文件没有读取。请等这里结束后再选择一次。',

  choosingNote: '只添加所勾选名字的对局。确认之前不会保存任何内容。',
  withHistory: (games) => `另含从 Demine 导出的 ${games} 局。`,
  noName: '未署名',
  spellings: (spellings) => `${spellings} 种写法`,
  allNames: (names) => `全部 ${names} 个名字`,
  moreNames: '显示更多名字',
  confirm: (games) => `导入 ${games} 局`,

  endings: {
    cancelled: '已取消导入，没有添加任何对局。',
    reloaded: '导入开始前页面已重新加载，没有添加任何对局。请重新选择文件。',
    interrupted: `有一次导入没有完成。已添加的对局都还在，${IMPORT_AGAIN}`,
    noFiles: '这个文件夹里没有文件。',
    noStorage: '这个浏览器不允许 Demine 保存对局，因此没有导入。',
    notRead: '文件无法读取，因此没有导入。请重试。',
    storageFull: `存储空间已满。已添加的对局都还在。腾出空间后，${IMPORT_AGAIN}`,
    notStored: `存储出错，导入已停止。已添加的对局都还在，${IMPORT_AGAIN}`,
    notRemoved: '未能移除这次导入。请重试。',
  },
  needsAnswer: '导入正在“战绩”页面等你确认。',
  hasEnded: '导入已结束，结果见“战绩”页面。',

  imports: '导入记录',
  remove: '移除',
  removeLabel: (date) => `移除 ${date} 的导入`,
  removeQuestion: (games) => `要删除这次导入添加的 ${games} 局吗？其他对局和你的文件不受影响。`,
  confirmRemoval: (games) => `删除 ${games} 局`,
  removed: (games) => `已删除 ${games} 局。`,
  backupNote:
    '对局保存在这个浏览器里。“导出”把它们全部存为一个文件；“导入”可添加这种文件里的对局，以及其他软件的录像。',

  addReplay: '加入我的对局',
  replayAdded: '已在你的对局中',
  replayNotAdded: '未能保存这一局。',
};
