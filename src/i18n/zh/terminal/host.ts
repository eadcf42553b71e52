import type { host as english } from '../../en/terminal/host.js';

const STATES = { waiting: '未开始', open: '进行中', closing: '即将结束', closed: '已结束' };

const counted = ({ players, games, contests }: Parameters<typeof english.restored>[0]): string =>
  contests > 0 ? `${players} 个名字、${games} 局和 ${contests} 场比赛` : `${players} 个名字和 ${games} 局`;

// No character touches the end of an address, or a terminal would take it for a part of the link.
export const host: typeof english = {
  serving: (address) => `Demine 已启动：${address} （按 Ctrl-C 停止）`,
  onNetwork: (address) => `同一网络的设备请访问：${address}`,
  alreadyServing: (address) => `Demine 已经在运行：${address}`,
  noBrowser: (address) => `没能打开浏览器，请自行访问 ${address}`,
  backedUp: (counts, path) => `已把 ${counted(counts)}备份到 ${path}。`,
  restored: (counts) => `已恢复 ${counted(counts)}。`,
  removedGame: '已删除这一局。',
  removedName: (name, games) => `已删除 ${name} 及其 ${games} 局。`,
  contest: ({ name, state, players, organiser }) =>
    `${name}（${STATES[state]}，${players} 位选手，组织者：${organiser ?? '已删除的名字'}）`,
  noContests: '还没有比赛。',
  removedContest: '已删除这场比赛。',
};
