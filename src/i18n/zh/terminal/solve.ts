import type { solve as english } from '../../en/terminal/solve.js';
import { coach } from '../coach.js';

const EDGES = { top: '上', right: '右', bottom: '下', left: '左' };

export const solve: typeof english = {
  proof: (page, pages) => (pages === 1 ? '推理：' : `推理，第 ${page}/${pages} 步：`),
  legend: (safe, mines) => `S 必定安全（${safe} 格），* 必定是雷（${mines} 格），百分比是有雷的概率。`,
  legendWithoutOdds: (safe, mines) => `S 必定安全（${safe} 格），* 必定是雷（${mines} 格），# 无法确定。`,
  total: (mines) => `总雷数：${mines}`,
  noTotal: '不知道总雷数，所以没有概率。可用 --mines 给出。',
  assumedTotal: (mines) => `已假定共有 ${mines} 颗雷。如果不是，请用 --mines 给出雷数，或填 unknown。`,
  cut: (edges) =>
    `棋盘在这些边之外还有格子，所以没有概率：${edges.map((edge) => EDGES[edge]).join('、')}。可用 --cut 更改。`,
  zeroSign: (sign, choices) => {
    const others = choices.filter((choice) => choice !== sign).map((choice) => `--zero ${choice}`);
    const reading =
      sign === '0' ? '只把 0 当作已翻开的 0' : `已把${sign === 'space' ? '空白' : `“${sign}”`}当作已翻开的 0`;
    return `${reading}。如果不对，请加上 ${others.join(' 或 ')}。`;
  },
  uncertain: '请对照图片检查这些格子',
  nothingSafe: '只凭这些数字，推不出任何安全的格子。',
  estimated: '局面过于复杂，无法精确计算，百分比是估计值。“必定”的结论仍然成立。',
  wrongFlag: (place) => `${place}插着旗，但它是安全的。`,
  cleared: coach.remarks.cleared,
  safeMove: (place) => `最佳一步：${place}，必定安全。`,
  guess: (place, risk) => `最佳一步：猜${place}，有雷的概率是 ${risk}。`,
  wins: (chance) => `此后每步都走最优，胜率为 ${chance}。`,
  searched: (layouts) => `这是精确结果：已穷举全部 ${layouts} 种布局。`,
  notSearched: (layouts) => `这个选择是估计出来的。加上 --exact 可穷举全部 ${layouts} 种布局。`,
  tooManyLayouts: (layouts, cells) =>
    `这个选择是估计出来的。局面太大，无法精确求解：上限是 ${layouts} 种布局、${cells} 个未定的格子。`,
  searching: (share) => `${share}，按 Ctrl+C 取消。`,
  guessColumns: ['猜法', '有雷概率', '胜率'],
  otherGuesses: (guesses) => `--json 还会列出其余 ${guesses} 种猜法。`,
  unratedGuesses: '有些猜法用时太长，没有算出胜率。加上 --exact 可全部算出。',
};
