import type { host as english } from '../../en/terminal/host.js';

// No character touches the end of an address, or a terminal would take it for a part of the link.
export const host: typeof english = {
  serving: (address) => `Demine 已启动：${address} （按 Ctrl-C 停止）`,
  onNetwork: (address) => `同一网络的设备请访问：${address}`,
  alreadyServing: (address) => `Demine 已经在运行：${address}`,
  noBrowser: (address) => `没能打开浏览器，请自行访问 ${address}`,
  backedUp: ({ players, games }, path) => `已把 ${players} 个名字和 ${games} 局备份到 ${path}。`,
  restored: ({ players, games }) => `已恢复 ${players} 个名字和 ${games} 局。`,
  removedGame: '已删除这一局。',
  removedName: (name, games) => `已删除 ${name} 及其 ${games} 局。`,
};
