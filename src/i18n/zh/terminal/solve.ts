import type { solve as english } from '../../en/terminal/solve.js';
import { coach } from '../coach.js';

export const solve: typeof english = {
  proof: (page, pages) => (pages === 1 ? '推理：' : `推理，第 ${page}/${pages} 步：`),
  legend: (safe, mines) => `S 必定安全（${safe} 格），* 必定是雷（${mines} 格），百分比是有雷的概率。`,
  estimated: '局面过于复杂，无法精确计算，百分比是估计值。“必定”的结论仍然成立。',
  wrongFlag: (place) => `${place}插着旗，但它是安全的。`,
  cleared: coach.remarks.cleared,
  safeMove: (place) => `最佳一步：${place}，必定安全。`,
  guess: (place, risk) => `最佳一步：猜${place}，有雷的概率是 ${risk}。`,
  wins: (chance) => `此后每步都走最优，胜率为 ${chance}。`,
};
