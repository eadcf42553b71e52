/** The Chinese words for where a game's time goes and why games are lost. */
import type { insights as english } from '../en/insights.js';
import { shortSeconds } from '../numbers.js';

export const insights: typeof english = {
  seconds: (time) => `${shortSeconds(time)} 秒`,

  timeTitle: '时间花在哪里',
  causes: {
    pace: { name: '基本手速', about: '一格挨着一格的简单操作' },
    travel: { name: '移动', about: '到更远的地方找下一步' },
    wastedClicks: { name: '废操作', about: '没有起作用的点击' },
    logic: { name: '推理', about: '要看不止一个数字的操作' },
    guessing: { name: '猜雷', about: '猜之前的犹豫' },
  },
  allWins: '全部胜局',
  fastestFifth: '最快的 20%',
  meanTime: '平均用时',

  lossesTitle: '为什么会输',
  losses: {
    'provable-mine': { name: '踩中明雷', about: '从数字就能推出那是雷' },
    'needless-guess': { name: '不必猜', about: '当时另有可以推出的安全格' },
    'wrong-flag': { name: '插错旗', about: '按插错的旗快速翻开' },
    'forced-guess': { name: '不得不猜', about: '推不出安全格，只是运气不好' },
    'first-click': { name: '第一步', about: '第一格就是雷' },
    undecided: { name: '无法判定', about: '无法对那一步下结论' },
  },

  techniquesTitle: '技巧',
  techniques: {
    single: '单个数字',
    '1-1': '1-1',
    '1-2': '1-2',
    '1-2-1': '1-2-1',
    '1-2-2-1': '1-2-2-1',
    pair: '两个数字',
    deep: '三个及以上',
    'mine-count': '剩余雷数',
  },
  techniqueHeadings: { technique: '技巧', moves: '次数', mistakes: '失误', time: '每局耗时' },

  findingsTitle: '是什么拖慢了你',
};
