import type { recordsCommand as english } from '../../en/terminal/records.js';

export const recordsCommand: typeof english = {
  noRecords: '还没有对局。',
  transfer: {
    rescued: (path) => `${path} 已损坏，能读出的对局都已导出。要修复，请用 --import 导入这次的导出或备份。`,
    rebuilt: (path, kept) => `${path} 已损坏，现已重建。损坏的文件保留为 ${kept}。`,
    importing: (games, percent) => `正在导入：${percent ? `${percent}，` : ''}${games} 局。按 Ctrl+C 停止。`,
    namesFound: '各名字的录像数：',
    moreNames: (names) => `另有 ${names} 个名字，可用 --json 列出`,
    howToRemove: (id) => `要撤销这次导入：demine records --delete ${id}`,
    noImports: '还没有导入过对局。',
    deleted: (games) => `已删除 ${games} 局。`,
  },
  server: {
    noName: '你在这台服务器上还没有名字，对局只记在本机。用 --name 可加入公开的共享英雄榜。',
  },
};
