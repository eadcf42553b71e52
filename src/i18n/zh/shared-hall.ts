import { MAX_NAME_LENGTH } from '../../play/settings/name.js';
import { CONTEST_LIMITS } from '../../protocol/contests.js';
import type { hall as english } from '../en/shared-hall.js';

export const hall: typeof english = {
  name: '共享英雄榜',
  periods: { all: '总榜', week: '本周' },
  empty: '还没有人上榜。',
  myRank: (rank) => `你的名次：${rank}`,
  pageOf: (page, pages) => `第 ${page}/${pages} 页`,
  playingAs: (name) => `当前名字：${name}`,
  keyNote: '在另一台设备上输入这个密钥，就能用同一个名字玩。拿到密钥的人也能删除这个名字，请妥善保管。',
  nameDeleted: '名字和它的对局已从服务器删除。',

  dealt: '本局计入共享英雄榜。',
  sending: '正在提交到共享英雄榜…',
  accepted: ({ ranks }) => `共享英雄榜：总榜第 ${ranks.all} 名，本周第 ${ranks.week} 名。`,
  undealt: '本局只计入本机。',
  refused: '这场胜局只保存在本机。',
  unconfirmed: '这场胜局已保存在本机，但没有得到服务器的确认。',

  notJoined: '你还没有加入共享英雄榜。',
  notDealt: '未计入共享英雄榜：本局不是由服务器布雷的，下一局就会计入。',
  onlyRanked: '共享英雄榜只收标准难度的新对局，且不能暂停或使用辅助。',
  triesAgain: '下一局会再试。',

  earlierWin: (time) => `关于用时 ${time}的那场胜局：`,
  notices: {
    'name-gone': (name) => `服务器上已经没有 ${name} 这个名字，你的对局只计入本机。`,
    'name-back': (name) => `服务器认得 ${name} 这个名字，你的对局会计入共享英雄榜。`,
  },
  errors: {
    unreachable: '服务器没有响应。',
    unavailable: '服务器连不上数据库。',
    'too-many': '服务器收到的请求太多。',
    'unknown-secret': '服务器上没有与这个密钥对应的名字。',
    'name-taken': '这个名字已被占用。如果是你的，请输入它的密钥。',
    'invalid-name': `名字须有 1 到 ${MAX_NAME_LENGTH} 个可见字符。`,
    late: '它到达服务器时已经超时。',
    'too-soon': '服务器记下的用时比这更短。',
    'too-fast': '它的点击速度超出了人力所能及。',
    'not-found': '服务器上已经没有这一局。',
    'too-large': '录像太长，无法提交。',
    'no-contest': '没有这场比赛。请检查链接，或询问组织者。',
    'invalid-dates': '比赛时长须在五分钟到一周之间，须在 31 天内开始，且结束时间不能早于现在。',
    'too-many-contests': `你已有 ${CONTEST_LIMITS.perOrganiser} 场比赛，达到上限。请先删除一场。`,
    'not-organiser': '只有比赛的组织者才能这样做。',
    'not-open': '比赛还没有开始。',
    closed: '比赛已经结束。',
    locked: '组织者已停止接受新选手。',
    full: `比赛已满 ${CONTEST_LIMITS.players} 人。`,
    removed: '组织者已将你移出这场比赛。',
    diverged: '这一盘已在另一个窗口或设备上继续。',
  },
  otherError: '服务器没有接受。',
};
