/** The Chinese messages of a game's review. */
import type { review as english } from '../en/review.js';
import { chance, shortSeconds } from '../numbers.js';

export const review: typeof english = {
  name: '复盘',
  judgements: {
    proven: { name: '有把握', about: '这一步可以由当时的局面推出。' },
    forced: { name: '不得不猜', about: '当时推不出安全的格子。' },
    needless: { name: '不必猜', about: '当时另有可以推出的安全格。' },
    blunder: { name: '踩中明雷', about: '翻开的这一格本来可以推出是雷。' },
    'wrong-flag': { name: '插错旗', about: '这面旗下没有雷。' },
    'lucky-flag': { name: '蒙对的旗', about: '旗插对了，但当时还推不出来。' },
    'unproven-flag': { name: '没把握的旗', about: '当时还推不出这面旗。显示所有的雷，就能知道对错。' },
    wasted: { name: '废操作', about: '没有翻开格子，也没有插旗。' },
    first: { name: '第一步', about: '第一步不算猜。' },
    undecided: { name: '无法判定', about: '无法对这一步下结论。' },
  },
  risk: (risk) => `风险 ${chance(risk)}`,
  move: (number) => `第 ${number} 步`,
  survival: (share, approximate) =>
    share === 1
      ? `全程没有${approximate ? '已知的' : ''}冒险。`
      : `这些猜测全部猜对的概率${approximate ? '约为' : '是'} ${chance(share)}。`,
  findings: (count) => (count > 0 ? `有 ${count} 处要点值得一看。` : '没有发现猜测、失误或停顿。'),
  findingOf: (number, count) => `要点 ${number}/${count}`,
  hesitations: '最长的停顿',
  hesitated: (duration) => `停顿了 ${shortSeconds(duration)} 秒`,
  safeCells: ({ safe }) => {
    if (safe === null) return '无法判定';
    return safe === 0 ? '当时推不出安全格' : `当时可推出 ${safe} 个安全格`;
  },
  seconds: (time) => `${shortSeconds(time)} 秒`,
  moveKinds: { open: '翻开', mark: '插旗', chord: '快速翻开' },
  played: {
    open: (place) => `翻开${place}`,
    mark: (place) => `标记${place}`,
    chord: (place) => `在${place}快速翻开`,
  },
  pageOf: (page, pages) => `第 ${page}/${pages} 页`,
  moveTip: '加上 --move 和步数，可查看那一步的推理或最佳猜法。',
  tooLong: (most) => `点击超过 ${most} 次的对局太长，无法复盘。`,
  showMines: '显示所有的雷',
  unfinished: '未完成',
};
